import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as G}from"./chunk-KBKYYWM2.js";import{a as w,b as D,d as _,e as H,f as P,g as B,i as S,l as W,m as X,n as F,o as V,p as q}from"./chunk-2L6BHBS5.js";import{a as L}from"./chunk-GPLIVGDO.js";
import{p as T,q as v,r as A,s as N}from"./chunk-B7LPXJ3F.js";import{e as I}from"./chunk-JQVSOES3.js";import{c as M,e as R,h as j}from"./chunk-TVE5SGZT.js";var U=200,oe=3e3;function k(t,e=U){let r=[...j(t.slice(0,2*e+1))];return r.length>e?`${r.slice(0,e).join("")}\u2026`:r.join("")}function u(t){return/^[^`|<]+$/.test(t)?`\`${k(t)}\``:E(t)}function E(t){
return`<code>${k(t).replace(/[!-/:-@[-`{-~]/g,e=>`&#${e.charCodeAt(0)};`)}</code>`}function h(t){let e=oe;return I`${t}`.map(n=>{if(e<=0)return"";let s=k(typeof n=="string"?n:n.text,typeof n=="string"?
e:U);return e-=s.length,typeof n=="string"?ie(s):u(n.text)}).join("")}function ie(t){return t.replace(/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function Y(t){
let e=(t.match(/`+/g)??[]).reduce((n,s)=>Math.max(n,s.length),2),r="`".repeat(e+1);return`${r}text
${t}
${r}`}var x={pass:"\u2705",fail:"\u274C",inconclusive:"\u2754",accepted:"\u2796",ungated:"\u2796"};function b(t,e){let r=t.slice(0,e).map(n=>`- ${h(n)}`);return t.length>e&&r.push(`- \u2026 and ${t.length-e}\
 more, in \`results.json\``),r.join(`
`)}function O(t,e){return{important:t==="fail",cells:[x[t],...e]}}function g(t,e,r){if(e.length===0)return"";let n=new Set(e.toSorted((o,m)=>Number(m.important??0)-Number(o.important??0)).slice(0,r)),
s=e.filter(o=>n.has(o)).map(({cells:o})=>o),i=t.map(o=>o.endsWith(":")?"r":""),a=e.length>r?`

\u2026 and ${M(e.length-r,"more row")}, in \`results.json\`.`:"",l=t.map(o=>o.replace(/:$/,""));return G([l,...s],{align:i,alignDelimiters:!1})+a}function y(t,e){return e&&`<details><summary>${t}</sum\
mary>

${e}

</details>`}var z=["Hasher","Case","Figure","Change","",""],ce=15;function K(t,e){let{comparisons:r,baseline:n}=t;if(r.length===0&&!n)return[];let s=[...r.map(c=>N(c,t)),...n?F(n):[]],i=r.flatMap(c=>X(c).map(f=>({
...f,hashers:T(c)}))).sort(W),a=({id:c,verdict:f})=>f==="same"||c!==void 0&&f==="unclear",l=i.filter(c=>!a(c)).slice(0,ce),o=i.filter(c=>!l.includes(c)),m=o.every(a)?`${M(o.length,"change")} within th\
e tolerance or not conclusive`:M(o.length,"more change");return["### What changed",b(s,e),g(z,l.map(J),e),y(m,g(z,o.map(J),e))]}function J({hashers:t,id:e,figure:r,text:n,verdict:s,amount:i}){let a=s===
"worse"?`**${S[s]}**`:S[s];return{cells:[h(t),e===void 0?"overall":u(e),r,n,ae(i??0),a]}}function ae(t){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(t)*50)))}var le=2,ue=15,me=40;function Q({hashers:t,comparisons:e},r){return r<ue?[]:Object.entries(t).flatMap(([s,{curves:i}])=>i.flatMap(a=>{let l=({id:p,verdict:d})=>p===a.id&&(d==="worse"||d==="better"),o=e.
find(p=>p.hasher===s&&p.curves.some(l)),{outcome:m,points:c}=a;if(!o&&m!=="fail"||c.length<3||c.length>me)return[];let $=c.map(p=>o?.cases.find(({id:d})=>d===p.case)?.changes).map(p=>p?.find(({figure:d})=>d===
"matchRate")?.before),C=$.every(p=>p!==void 0)?{label:o?.against===void 0?"the baseline":u(o.against),rates:$}:{label:"the limit",rates:c.map(()=>a.required)};return pe(s,a,C)})).slice(0,le)}function pe(t,{
id:e,points:r},n){let s=i=>`[${i.map(a=>(a*100).toFixed(1)).join(", ")}]`;return[`${u(t)} along ${u(e)}: the bars are this run, and the line is ${n.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:i})=>`"${i}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${s(r.map(({matchRate:i})=>i))}`,`  line ${s(n.rates)}`,"```"].join(`
`)}var fe=["Hasher","Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"];function Z(t,e){let r=P(t.hashers),[n]=r;if(!n)return[];let s=r.map(([o,{distinct:m}])=>{let{advice:c,auc:f,equalErrorRate:$,
averagePrecision:C}=m,p=c.threshold===void 0?"none is strict enough":u(`threshold: ${c.threshold}`),d=c.recall===void 0?"":h(D(c)),se=[f,$,C].map(R);return{cells:[u(o),R(c.recall),p,d,...se]}}),i=r.map(
([o,m])=>w(o,m)),a=r.flatMap(([o,m])=>H(o,m)),l=[_(n[1].distinct.advice),g(fe,s,e),b(a,e)];return[b(i,e),y("Thresholds and false matches",l.join(`

`))]}function ee({results:t,summaries:e},r){let n=[...e].map(([s,{outcome:i,cases:a}])=>{let l=t.hashers[s],o=a.map(c=>c.outcome),m=l.version===void 0?u(s):`${u(s)} ${u(l.version)}`;return O(i,[m,V(l),he(o),
v(l)])});return g(["","Hasher","Hash","Cases","Different images"],n,r)}function he(t){return Object.entries(B).flatMap(([r,n])=>{let s=t.filter(i=>i===r).length;return s>0?[`${s} ${n}`]:[]}).join(", ")||
"none"}function te({hashers:t},e){let r=Object.entries(t).flatMap(([n,{curves:s}])=>s.map(i=>O(i.outcome,[u(n),u(i.id),q(i),A(i)])));return g(["","Hasher","Range","Match rate","Breaking point"],r,e)}function re({
summaries:t},e){return[...t].slice(0,e).map(([r,{cases:n}])=>{let s=n.map(({id:a,test:l,mean:o,min:m,matchRate:c,outcome:f,limits:$})=>{let C=[o,m,c].map(R);return O(f,[l===void 0?"":u(l),u(a),...C,h(
[$])])}),i=["","Test","Case","Mean:","Min:","Match rate:","Expected"];return y(`${E(r)}: ${M(s.length,"case")}`,g(i,s,e))})}function Je(t,e=Number.POSITIVE_INFINITY){let r=L(t),n=ne(r,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(n)>e&&s>0;)s=Math.floor(s*.7),n=ne(r,s);return n}function Ke(t){return`## \u26A0\uFE0F hashp\
roof could not run

${Y(t.slice(0,8e3))}
`}function ne(t,e){let{results:r,verdict:n,partsOf:s}=t,i=t.failureGroups.flatMap(({title:l,failures:o,advice:m=[]})=>{let c=o.map(f=>s(f.message));return[`### ${l}`,b(c,Math.min(e,10)),h(m)]});return`${[
`## ${x[n.outcome]} hashproof: ${n.headline}`,h(n.scope),...i,...K(r,e),...Q(r,e),ee(t,e),te(r,e),...Z(r,e),b(r.notices.map(s),Math.min(e,20)),...re(t,e)].filter(Boolean).join(`

`)}
`}export{k as a,u as b,h as c,Je as d,Ke as e};
