import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{k as r}from"./chunk-3CWN2AHC.js";function n(a,p,e,t){return r()(a,{raw:{width:p,height:e,channels:t},limitInputPixels:!1})}export{n as a};
