import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var r=({threshold:e},t)=>t>=e;function a(e,t){return"maxDistance"in e?{threshold:(t-e.maxDistance)/t}:e}function c(e,t){let n=Math.round((1-e.threshold)*t);return r(e,(t-n)/t)?n:n-1}export{r as a,a as b,c};
