import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var e=["regression","separation","compatibility","loosened"];export{e as a};
