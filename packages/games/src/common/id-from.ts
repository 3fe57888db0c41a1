export function idFrom(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? ['any']).join('-');
}
