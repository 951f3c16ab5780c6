/** What was pasted or dropped. Pasted text comes first, since a spreadsheet also copies a picture. */
export function contentIn(type: string, data: DataTransfer): File[] | string {
  const text = data.getData("text");
  const files = [...data.files];
  if (type !== "drop" && text) return text;
  return files.length > 0 ? files : text;
}
