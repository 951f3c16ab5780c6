/** The build turns style sheets, maps and starters into strings. */
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*?text" {
  const text: string;
  export default text;
}
