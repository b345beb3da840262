import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{D as i}from"./chunk-2YCM2K3L.js";function p(r,n={}){return i({...r,...n},s=>typeof s=="string")}var o=/^(INPUT_|ACTIONS_)|^(GITHUB|GH)_\w*TOKEN$|^HASHPROOF_PRIVATE_KEY$/i,E=/\b(gh[pousr]|github_pat)_\w{20,}/;function b(r){let n=Object.
entries(r),s=n.flatMap(([t,e])=>o.test(t)&&/(TOKEN|PRIVATE[-_]KEY)$/i.test(t)&&e.length>=8?e:[]),c=([t,e])=>o.test(t)||E.test(e)||s.some(a=>e.includes(a));return Object.fromEntries(n.filter(t=>!c(t)))}export{p as a,b};
