/** A score from 0 to 1 as the summary and a course's gradebook show it. Only a full score is 100. */
export function percentage(score: number): number {
  const most = score < 1 ? 99 : 100;
  return Math.min(Math.round(100 * score), most);
}
