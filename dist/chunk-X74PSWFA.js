import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c}from"./chunk-IBVESKNH.js";import{e as g}from"./chunk-WJ22OXQ4.js";import{e as m,h as f}from"./chunk-OODRVDUL.js";import{p}from"./chunk-PSH3M5WJ.js";import{k as n}from"./chunk-IRU67M2C.js";
import{a as o}from"./chunk-TVE5SGZT.js";import{existsSync as I}from"node:fs";var b=Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle r="48" fill="gray"/></svg>');async function E(r,t={}){let s=e=>typeof e=="string"&&/^(0x)?[\da-f]+$/i.test(e)&&
!I(e),i=r.filter(e=>!s(e)),u=t.hasher!==void 0||t.spec!==void 0,a=i.length>0||u?await c(i.length>0?i:[b],t):[],[d]=a.flatMap(p),h=r.map(e=>s(e)?l(e,d):a.shift());return h.map(e=>h.map(w=>g(e,w)))}function l(r,t){
let s=r.toLowerCase().replace(/^0x/,"");if(!t)return{bits:s.length*4,hex:s};if(!f.accepts(t))throw new n(`${o(r)} is a hex hash, but this hasher gives ${m.accepts(t)?'answers for "compare"':"embedding\
s"}.`);if(s.length!==t.hex.length||BigInt(`0x${s}`)>>BigInt(t.bits))throw new n(`${o(r)} is neither a file nor a hash of this hasher's ${t.bits} bits. Name the hasher that made it.`);return{bits:t.bits,
hex:s}}export{E as a};
