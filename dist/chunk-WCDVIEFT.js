import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var e=class extends Error{name="HashproofError";hasher};function s(n){return n instanceof Error?n.message:String(n)}function t(n){return n instanceof e||!(n instanceof Error)||"syscall"in n}function o(n){
return t(n)?s(n):`hashproof itself failed; please report this:
${n.stack}`}export{e as a,s as b,t as c,o as d};
