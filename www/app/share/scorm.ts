/** A SCORM 1.2 package: a zip with the page and its manifest. */

import { strToU8, zipSync } from "fflate/browser";
import { printable } from "../../core/text.js";
import { escaped } from "./snippets.js";

/** It has no mastery score, which would turn unfinished work into "failed". */
function manifest(title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="shortway" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="round" identifierref="page">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A title that was stored before it was cleaned must stay as it is, since it names a table. */
export function scormPackage(page: string, title: string): Uint8Array<ArrayBuffer> {
  const files = {
    "imsmanifest.xml": strToU8(manifest(printable(title))),
    "index.html": strToU8(page),
  };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
