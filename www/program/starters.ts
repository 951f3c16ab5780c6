/** The very files that the docs link to and the tests complete. */

import islandJavaScript from "../../docs/starters/island.mjs?text";
import islandPython from "../../docs/starters/island.py?text";
import spiderJavaScript from "../../docs/starters/spider.mjs?text";
import spiderPython from "../../docs/starters/spider.py?text";

export const STARTERS = {
  island: { python: islandPython, javaScript: islandJavaScript },
  spider: { python: spiderPython, javaScript: spiderJavaScript },
};
