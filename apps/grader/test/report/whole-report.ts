import { type ClassReport, classReportPieces } from '../../src/report/html/class-report.tsx';

export function classReportHtml(report: ClassReport) {
  return [...classReportPieces(report)].join('');
}
