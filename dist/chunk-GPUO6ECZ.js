import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as i,e as p}from"./chunk-OODRVDUL.js";function n(r,e){return e?Array.isArray(e)?i(r)?{...r,parts:r.parts.map((o,t)=>n(o,e[t]))}:r:p.accepts(r)?{...r,comparer:e}:r:r}function f(r,e){let o=r.find(({name:t,side:a})=>a&&t===e.name);return o?o.
comparers:m(e.comparers)}function m(r){return Array.isArray(r)?r.map(m):r&&{...r,isBorrowed:!0}}export{n as a,f as b};
