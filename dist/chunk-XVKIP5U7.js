import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{e as h}from"./chunk-KKLGU4K5.js";import{d}from"./chunk-X37L2KTR.js";import{h as l}from"./chunk-TVE5SGZT.js";function b(e){let t=h(e),s=d(t.checks,({hasher:o})=>o),n=t.checks.filter(({hasher:o})=>o===void 0),i=[...s,...n.length>0?[["hashproof",n]]:[]].map(([o,u])=>{let p=u.map(m=>y(o,m,t));return f("testsuit\
e",{name:o,...$(u)},p)});return`<?xml version="1.0" encoding="UTF-8"?>
${f("testsuites",{name:"hashproof",...$(t.checks)},i)}
`}function $(e){let t=r=>e.filter(({outcome:i})=>i===r).length,[s,n]=[e.length,t("fail")];return{tests:s,failures:n,errors:0,skipped:s-n-t("pass")}}function y(e,t,s){let{kind:n,name:r,outcome:i,detail:c,
limit:o}=t,u=s.failuresOf(t).map(a=>a.message),p=a=>[f("skipped",{message:a},[])],m={pass:[],fail:[f("failure",{type:n,message:u[0]??c??""},u.map(g))],accepted:p(`Accepted: ${u.join(" ")}`),inconclusive:p(
"Not conclusive."),ungated:p("Not gated.")}[i],k=c?[`<system-out>${g(o?`${c} (${o})`:c)}</system-out>`]:[];return f("testcase",{classname:e,name:r},[...m,...k])}function f(e,t,s){let n=Object.entries(
t).map(([i,c])=>` ${i}="${g(String(c))}"`),r=e+n.join("");return s.length===0?`<${r}/>`:[`<${r}>`,...s,`</${e}>`].join(`
`)}function g(e){return l(e).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}export{b as a};
