import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{t as k,z as w}from"./chunk-KJKAKWDL.js";import{Ca as $}from"./chunk-MPTNRIGI.js";import{c as h}from"./chunk-XEXXZ7GE.js";import{h as d}from"./chunk-TVE5SGZT.js";function A(e){let t=w(e),n=h(t.checks,({hasher:r})=>r),s=t.checks.filter(({hasher:r})=>r===void 0),o=[...n,...s.length>0?[["hashproof",s]]:[]].map(([r,m])=>{let p=m.map(f=>b(r,f,t));return c("testsuit\
e",{name:r,...y(m)},[...O(r,e),...p])});return`<?xml version="1.0" encoding="UTF-8"?>
${c("testsuites",{name:"hashproof",...y(t.checks)},o)}
`}function O(e,{hashers:t}){let s=Object.entries(t[e]?.size??{}).map(([i,o])=>c("property",{name:i,value:o},[]));return s.length>0?[c("properties",{},s)]:[]}function y(e){let t=i=>e.filter(({outcome:o})=>o===
i).length,[n,s]=[e.length,t("fail")];return{tests:n,failures:s,errors:0,skipped:n-s-t("pass")}}function b(e,t,n){let{kind:s,hasher:i,name:o,outcome:a,limit:r}=t,m=n.results.timings?.find(u=>u.hasher===
i&&$(u)===o),p=m?.slowdown?`It takes ${k(m.slowdown)}.`:t.detail,f=n.failuresOf(t).map(u=>u.message),l=u=>[c("skipped",{message:u},[])],C={pass:[],fail:[c("failure",{type:s,message:f[0]??p??""},f.map(
g))],accepted:l(`Accepted: ${f.join(" ")}`),inconclusive:l("Not conclusive."),ungated:l("Not gated.")}[a],R=p?[`<system-out>${g(r?`${p} (${r})`:p)}</system-out>`]:[];return c("testcase",{classname:e,name:o},
[...C,...R])}function c(e,t,n){let s=Object.entries(t).map(([o,a])=>` ${o}="${g(String(a))}"`),i=e+s.join("");return n.length===0?`<${i}/>`:[`<${i}>`,...n,`</${e}>`].join(`
`)}function g(e){return d(e).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}export{A as a};
