/** The types that Rust generates. In the package, the build puts their declarations here. */

export type * from "glue/shortway.js";
