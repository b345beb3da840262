import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{H as C,I as G,J as S,K as $,L as V}from"./chunk-B7LPXJ3F.js";import{d}from"./chunk-OKD26ZQ4.js";import{i as M,k as F}from"./chunk-H3NI3HNZ.js";import{e as j,f as x,i as H}from"./chunk-JQVSOES3.js";
import{c as u}from"./chunk-TVE5SGZT.js";var R=({kind:s,outcome:i})=>i!=="ungated"&&!C.get(s)?.validityOnly;function K({fixtures:s,hashers:i,accepted:o,baseline:f,comparisons:r,caveats:l=[]},m,h,t){let c=h.filter(({outcome:a})=>a==="ungated").
length,n=r.some(({against:a})=>a===void 0),g=[`${[u(Object.keys(i).length,"hasher"),u(F(h,({id:a})=>a).length,"case"),u(s.length,"fixture")].join(", ")}.`,f?j`${n?"Compared":"Nothing pairs"} with ${t(
f.source)}.`:"No baseline.",...c>0?[`${u(c,"result")} measured but not gated.`]:[],...l.map(t)],y=a=>m.filter(({outcome:v})=>v===a).length,[k,b]=[y("fail"),y("inconclusive")],p=k>0||m.some(R)?m.length-
y("ungated"):0,w=[...o.length>0?[`${u(o.length,"failure")} accepted`]:[],...b>0?[`${b} of ${u(p,"check")} not conclusive`]:[]],q=x(g," "),O=(a,v)=>({outcome:a,headline:v,scope:q,checks:p,failed:k});return k>
0?O("fail",`${k} of ${u(p,"check")} failed`):p===0?O("ungated","measured, but nothing was checked"):w.length>0?O("pass",`passed, with ${w.join(" and ")}`):O("pass",p===1?"the one check passed":`all ${u(
p,"check")} passed`)}function U(s){let{failures:i,accepted:o,messages:f=[]}=s,r=s.checks??V(s),l=new Map(f.map(e=>[H(e),e])),m=e=>l.get(e)??[e],h=d(r,({hasher:e})=>e),t=d([...i,...o],e=>$(S(e))),c=new Map(Object.entries(s.
hashers).map(([e,g])=>[e,z(e,g,h.get(e)??[],s)])),n=[...c.values()].flatMap(e=>e.cases);return{results:s,checks:r,verdict:K(s,r,n,m),partsOf:m,failureGroups:[...[...d(i,({kind:e})=>e)].map(([e,g])=>({
title:`Failed: ${e}`,advice:C.get(e)?.advice??[],failures:g})),...o.length>0?[{title:"Accepted",failures:o}]:[]],failuresOf:e=>t.get($(e))??[],summaries:c}}function z(s,{cases:i},o,{comparisons:f}){let r=t=>G(
t.map(({outcome:c})=>c)),l=d(o,t=>t.case),m=f.some(({hasher:t,falseMatches:c})=>t===s&&c?.verdict==="worse"),h=t=>t.name==="distinct"||m&&t.name==="separation"&&t.outcome==="fail";return{outcome:r(o.filter(
t=>R(t)||t.outcome==="fail")),distinctOutcome:r(o.filter(h)),cases:[...d(i,({id:t})=>t)].map(([t,c])=>({...Object.assign({},...c),test:M(c.flatMap(({test:n})=>n??[])).join(", ")||void 0,checks:c.flatMap(
n=>n.checks),outcome:r(l.get(t)??[]),limits:M((l.get(t)??[]).flatMap(n=>A(n)??[])).join(", ")||"not gated"}))}}function A({kind:s,outcome:i,limit:o}){return i==="accepted"?`${s} accepted`:i==="inconcl\
usive"?`${s} not conclusive`:o}export{U as a};
