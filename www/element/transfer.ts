/** What was pasted or dropped. Pasted text comes first, since a spreadsheet also copies a picture. */
export function contentIn(type: string, data: DataTransfer): File[] | string {
  const [text, files] = [data.getData("text"), [...data.files]];
  return files.length > 0 && (type === "drop" || !text) ? files : text;
}
