import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{A as t}from"./chunk-7BIN3YBL.js";import{j as f}from"./chunk-3CWN2AHC.js";import{b as n,e as o,j as i,k as h}from"./chunk-JQVSOES3.js";var w=({name:s,side:e})=>o`${e==="base"?"The base's hasher":"Hasher"} ${n(s)}`;async function H(s,e,m){try{return await m()}catch(r){if(r instanceof f)throw r;let a=o`${s()}: ${h(r)}`,p=r instanceof t?
new t(r.file,a):new i(a);throw Object.assign(p,{hasher:e&&{name:e.name,side:e.side}})}}export{w as a,H as b};
