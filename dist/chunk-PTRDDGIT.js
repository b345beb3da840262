import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
function o(n){return JSON.stringify(n)}function u(n,t,r=`${t}s`){return`${n.toLocaleString("en-US")} ${n===1?t:r}`}function e(n,t=2){let r=10**t;return`${(Math.round(n*100*r+1e-7)/r).toFixed(t)}%`}function s(n,t){
let r=[1,2,3,4,5].find(i=>e(n,i)!==e(t,i))??6;return[e(n,r),e(t,r)]}function c(n,t=3){let r=n.slice(0,t).map(o).join(", ");return n.length>t?`${r} and ${n.length-t} more`:r}function g(n){return n.replace(
/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu," ")}function p(n){return/^[\w./-]+$/.test(n)?n:`'${n.replaceAll("'","'\\''")}'`}export{o as a,u as b,e as c,s as d,c as e,g as f,p as g};
