import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as m}from"./chunk-WCDVIEFT.js";var a=1e5;function s(t){return t instanceof Float32Array}function h(t){return s(t)?t.length:t.bits}function y(t,r){let n="",e=0;for(let o=0;o<t;o++)e=e<<1|Number(r(o)),(t-1-o)%4===0&&(n+=e.toString(16),
e=0);return{bits:t,hex:n}}function B(t){return s(t)?Buffer.from(t.buffer,t.byteOffset,t.byteLength).toString("base64"):t.hex}function u(t){return s(t)?`an embedding of ${t.length} values`:`a hash of ${t.
bits} bits`}function p(t,r){if(s(t)!==s(r)||h(t)!==h(r))throw new m(`Cannot compare ${u(t)} with ${u(r)}.`)}function g(t,r){if(p(t,r),s(t))return Math.round(b(t,r)*a)/a;let n=r;return x(Math.min(c(t,n),
c(n,t)),t.bits)}function A(t,r){return u(t)!==u(r)?!1:s(t)?g(t,r)>=(a-1)/a:t.hex===r.hex}function x(t,r){return(r-t)/r}function c({hex:t,orientations:r=[]},n){return Math.min(...[t,...r].map(e=>H(e,n.
hex)))}function H(t,r){let n=0;for(let e=0;e<t.length;e+=7){let o=Number.parseInt(t.slice(e,e+7),16)^Number.parseInt(r.slice(e,e+7),16);for(;o;o&=o-1)n++}return n}function b(t,r){let[n,e]=[f(t,t),f(r,
r)];return n*e===0?+(n===e):f(t,r)/Math.sqrt(n*e)}function f(t,r){let n=0,e=0,o=0,l=0,i=0;for(;i+4<=t.length;i+=4)n+=t[i]*r[i],e+=t[i+1]*r[i+1],o+=t[i+2]*r[i+2],l+=t[i+3]*r[i+3];for(;i<t.length;i++)n+=
t[i]*r[i];return n+e+o+l}export{a,s as b,h as c,y as d,B as e,u as f,p as g,g as h,A as i,x as j,f as k};
