import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var e=class extends Error{name="HashproofError";hasher};function s(n){return n instanceof Error?n.message:String(n)}function i(n){return n instanceof e||!(n instanceof Error)||"syscall"in n?s(n):`hash\
proof itself failed; please report this:
${n.stack}`}export{e as a,s as b,i as c};
