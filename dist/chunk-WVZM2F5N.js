import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
var o=class extends Error{name="HashproofError"};function i(n){return n instanceof Error?n.message:String(n)}function u(n){return n instanceof o||!(n instanceof Error)||"syscall"in n?i(n):`hashproof i\
tself failed; please report this:
${n.stack}`}function c(n){return JSON.stringify(n)}function p(n,t,e=`${t}s`){return`${n.toLocaleString("en-US")} ${n===1?t:e}`}function r(n,t=2){let e=10**t;return`${(Math.round(n*100*e+1e-7)/e).toFixed(t)}%`}function f(n,t){
let e=[1,2,3,4,5].find(s=>r(n,s)!==r(t,s))??6;return[r(n,e),r(t,e)]}function a(n,t=3){let e=n.slice(0,t).map(c).join(", ");return n.length>t?`${e} and ${n.length-t} more`:e}function x(n){return n.replace(
/[\p{Cc}\u2028\u2029]/gu," ")}export{o as a,i as b,u as c,c as d,p as e,r as f,f as g,a as h,x as i};
