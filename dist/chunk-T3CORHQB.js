import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var r=({threshold:e},t)=>t>=e;export{r as a};
