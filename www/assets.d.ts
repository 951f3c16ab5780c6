/** The build turns style sheets, lessons, maps and starters into strings. */
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.html" {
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
