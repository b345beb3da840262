import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{k as l}from"./chunk-IRU67M2C.js";import{readFileSync as c}from"node:fs";var m=65536,u=65535,p=64,o;function t(){if(!o){let e=new WebAssembly.Memory({initial:1,maximum:u,shared:!0}),r=new WebAssembly.Module(c(new URL("./kernels.wasm",import.meta.url))),{exports:n}=new WebAssembly.
Instance(r,{env:{memory:e}});o={memory:e,kernels:n,top:n.heapBase()}}return o}function w(){return t().kernels}function f(e,r){let n=t(),i=Math.ceil(n.top/64)*64,s=i+r*e.BYTES_PER_ELEMENT+p;if(s>u*m)throw new l(
"This needs more than 4 GB of working memory. Use a smaller image or a shorter chain.");let a=s-n.memory.buffer.byteLength;return a>0&&n.memory.grow(Math.ceil(a/m)),n.top=s,new e(n.memory.buffer,i,r)}
function d(e,r){let n=f(e,r.length);return n.set(r),n.byteOffset}function h(e,r=new ArrayBuffer(e.length)){return Buffer.from(r,0,e.length).fill(e)}function A(e){let{top:r}=t();try{return e()}finally{
t().top=r}}async function g(e){let{top:r}=t();try{return await e()}finally{t().top=r}}export{w as a,f as b,d as c,h as d,A as e,g as f};
