/** What was pasted or dropped. Pasted text comes first, since a spreadsheet also copies a picture. */
export function mapIn(type: string, data: DataTransfer): File | string {
  const [text, file] = [data.getData("text"), data.files[0]];
  return file && (type === "drop" || !text) ? file : text;
}
