import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{H as O,I as G,J as S,K as $,L as V}from"./chunk-QLUCHBDC.js";import{k as l}from"./chunk-QIYEIPZ6.js";import{i as M,k as F}from"./chunk-H3NI3HNZ.js";import{e as w,f as x,i as H}from"./chunk-JQVSOES3.js";
import{c as a}from"./chunk-TVE5SGZT.js";var b=({kind:c,outcome:i})=>i!=="ungated"&&!O.get(c)?.validityOnly;function K({fixtures:c,hashers:i,accepted:o,baseline:u,comparisons:m,caveats:e=[]},s,r,d){let p=r.filter(({outcome:n})=>n==="ungated").
length,C=m.some(({against:n})=>n===void 0),h=[`${[a(Object.keys(i).length,"hasher"),a(F(r,({id:n})=>n).length,"case"),a(c.length,"fixture")].join(", ")}.`,u?w`${C?"Compared":"Nothing pairs"} with ${d(
u.source)}.`:"No baseline.",...p>0?[`${a(p,"result")} measured but not gated.`]:[],...e.map(d)],y=n=>s.filter(({outcome:v})=>v===n).length,[g,R]=[y("fail"),y("inconclusive")],f=g>0||s.some(b)?s.length-
y("ungated"):0,j=[...o.length>0?[`${a(o.length,"failure")} accepted`]:[],...R>0?[`${R} of ${a(f,"check")} not conclusive`]:[]],q=x(h," "),k=(n,v)=>({outcome:n,headline:v,scope:q,checks:f,failed:g});return g>
0?k("fail",`${g} of ${a(f,"check")} failed`):f===0?k("ungated","measured, but nothing was checked"):j.length>0?k("pass",`passed, with ${j.join(" and ")}`):k("pass",f===1?"the one check passed":`all ${a(
f,"check")} passed`)}function U(c){let{failures:i,accepted:o,messages:u=[]}=c,m=c.checks??V(c),e=new Map(u.map(t=>[H(t),t])),s=t=>e.get(t)??[t],r=l(m,({hasher:t})=>t),d=l([...i,...o],t=>$(S(t))),p=new Map(Object.entries(c.
hashers).map(([t,h])=>[t,z(h,r.get(t)??[])])),C=[...p.values()].flatMap(t=>t.cases);return{results:c,checks:m,verdict:K(c,m,C,s),partsOf:s,failureGroups:[...[...l(i,({kind:t})=>t)].map(([t,h])=>({title:`\
Failed: ${t}`,advice:O.get(t)?.advice??[],failures:h})),...o.length>0?[{title:"Accepted",failures:o}]:[]],failuresOf:t=>d.get($(t))??[],summaries:p}}function z({cases:c},i){let o=e=>G(e.map(({outcome:s})=>s)),
u=l(i.flatMap(e=>e.points?.map(s=>({...e,...s}))??[e]),e=>e.case),m=({kind:e,name:s,outcome:r})=>s===e&&(e==="distinct"||e==="separation"&&r==="fail");return{outcome:o(i.filter(e=>b(e)||e.outcome==="f\
ail")),distinctOutcome:o(i.filter(m)),cases:[...l(c,({id:e})=>e)].map(([e,s])=>({...Object.assign({},...s),test:M(s.flatMap(({test:r})=>r??[])).join(", ")||void 0,checks:s.flatMap(r=>r.checks),outcome:o(
u.get(e)??[]),limits:M((u.get(e)??[]).flatMap(r=>A(r)??[])).join(", ")||"not gated"}))}}function A({kind:c,outcome:i,limit:o}){return i==="accepted"?`${c} accepted`:i==="inconclusive"?`${c} not conclu\
sive`:o}export{U as a};
