import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
function i(n){return JSON.stringify(n)}function u(n,r,t=`${r}s`){return`${n.toLocaleString("en-US")} ${n===1?r:t}`}function e(n,r=2){let t=10**r;return`${(Math.round(n*100*t+1e-7)/t).toFixed(r)}%`}function c(n,r){
let t=[1,2,3,4,5].find(o=>e(n,o)!==e(r,o))??6;return[e(n,t),e(r,t)]}function s(n,r=3){let t=n.slice(0,r).map(i).join(", ");return n.length>r?`${t} and ${n.length-r} more`:t}function g(n){return n.replace(
/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu," ")}export{i as a,u as b,e as c,c as d,s as e,g as f};
