import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
function o(n){return JSON.stringify(n)}var u=n=>n.toLocaleString("en-US");function s(n,r,t=`${r}s`){return`${u(n)} ${n===1?r:t}`}function e(n,r=2){let t=10**r;return`${(Math.round(n*100*t+1e-7)/t).toFixed(
r)}%`}function c(n){return n===void 0?"":e(n<1-1e-9?Math.min(n,.999):n,1)}function g(n,r){let t=[1,2,3,4,5].find(i=>e(n,i)!==e(r,i))??6;return[e(n,t),e(r,t)]}function p(n,r=3){let t=n.slice(0,r).map(o).
join(", ");return n.length>r?`${t} and ${n.length-r} more`:t}function f(n){return n.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu," ")}function d(n){return/^[\w./-]+$/.test(n)?n:`'${n.replaceAll("'",
"'\\''")}'`}export{o as a,u as b,s as c,e as d,c as e,g as f,p as g,f as h,d as i};
