import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as F}from"./chunk-CVSZAPQ3.js";import{a as H,b as O,c as P}from"./chunk-ON2ZH6VT.js";import{a as y}from"./chunk-GLWT66J5.js";import{a as f}from"./chunk-IXRFAG7M.js";import{
c as S}from"./chunk-VOTPS6M6.js";import{a as g}from"./chunk-AYD2Y5KK.js";import{a as p,g as I,h as w}from"./chunk-TMV4ZZNU.js";import{D as c}from"./chunk-PLEPJIQ3.js";import{j as h}from"./chunk-JQVSOES3.js";
import{a as u,g as d}from"./chunk-TVE5SGZT.js";import{existsSync as C}from"node:fs";import{readFileSync as M,statSync as v}from"node:fs";var D=32<<20,$=4;function b(e,{type:r}){if(p(r))try{if(e.reduce((t,o)=>t+z(o),0)>D)return;let s=e.map(t=>typeof t=="string"?M(t):t);return s.every(t=>["jpg","png","webp"].includes(w(t)??""))?s:void 0}catch{
return}}function z(e){if(typeof e!="string")return e.length;let r=v(e);return r.isFile()?r.size:Number.POSITIVE_INFINITY}async function k(e,r){let s=Math.min($,2*O(r));return await H("sharp",r.log),g(
s).map(e,S)}function l(e){return typeof e=="string"?e:`image of ${e.length} bytes`}async function te(e={}){return x(await A(e),e)}async function re(e,r={}){let s=await A(r),t=r.inProcess&&b(e,s.hashers[0]);if(t){
let n=t.map((i,m)=>({...s,input:i,name:l(e[m])}));return T(e,await k(n,r))}let o=await x(s,r);return o.hashAll(e).finally(o.close)}async function x(e,r){await I(e.hashers[0],r.log);let s=P(r);await s.
prepare(e.hashers).catch(n=>s.close().then(()=>Promise.reject(n)));let t=n=>s.run("hashFile",{...e,input:n,name:l(n)}),o=async n=>T(n,await Promise.all(n.map(t)));return{hashAll:o,hash:async n=>(await o(
[n]))[0],close:s.close}}function T(e,r){let s=r.flatMap((t,o)=>"unreadable"in t?[{name:l(e[o]),reason:t.unreadable}]:[]);if(s.length>0)throw F(s);return r.flatMap(t=>"hash"in t?[t.hash]:[])}async function A({
hasher:e,spec:r,decode:s}){let t=p(e??"pdq"),o=r??(!t&&C(f)?f:void 0),n=o===void 0?void 0:await(await import("./chunk-SSOYQC5P.js")).readSpec(o,{checkFiles:!0}),i=n?.hashers.map(({name:a})=>a)??
[];if(e===void 0&&i.length>1)throw new h(`Say which of the spec's hashers to use: ${d(i,20)}.`);let m=n?.hashers.find(({name:a})=>a===(e??a))??t;if(m)return{hashers:[m],decode:s??n?.decode??"viewer",maxSize:n?.
maxSize};if(c.has(e))throw new h(`A hasher of type ${e} needs options. Define it in a spec, and give its name there.`);let E=[...i,...[...c.keys()].filter(a=>p(a))];throw new h(`Unknown hasher ${u(e)}\
. ${y(e,[...new Set(E)])}`)}export{l as a,te as b,re as c};
