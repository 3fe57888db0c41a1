import { type ClassReport, classReportPieces } from '../../src/publish/html/class-report.tsx';

export function classReportHtml(report: ClassReport) {
  return [...classReportPieces(report)].join('');
}
