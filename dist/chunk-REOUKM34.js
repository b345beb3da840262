import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as L}from"./chunk-KBKYYWM2.js";import{a as A,b as N,d as w,e as D,f as _,g as H,i as S,l as P,m as B,n as W,o as X,p as F,q as V}from"./chunk-5CA3PXMU.js";import{a as q}from"./chunk-LQCOD2HA.js";
import{p as I,q as T,r as v}from"./chunk-QLUCHBDC.js";import{c as M,e as R,h as j}from"./chunk-TVE5SGZT.js";var G=200,se=3e3;function k(t,e=G){let r=[...j(t.slice(0,2*e+1))];return r.length>e?`${r.slice(0,e).join("")}\u2026`:r.join("")}function u(t){return/^[^`|<]+$/.test(t)?`\`${k(t)}\``:E(t)}function E(t){
return`<code>${k(t).replace(/[!-/:-@[-`{-~]/g,e=>`&#${e.charCodeAt(0)};`)}</code>`}function h(t){let e=se;return t.map(n=>{if(e<=0)return"";let s=k(typeof n=="string"?n:n.text,typeof n=="string"?e:G);
return e-=s.length,typeof n=="string"?oe(s):u(n.text)}).join("")}function oe(t){return t.replace(/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function U(t){let e=(t.
match(/`+/g)??[]).reduce((n,s)=>Math.max(n,s.length),2),r="`".repeat(e+1);return`${r}text
${t}
${r}`}var x={pass:"\u2705",fail:"\u274C",inconclusive:"\u2754",accepted:"\u2796",ungated:"\u2796"};function b(t,e){let r=t.slice(0,e).map(n=>`- ${h(n)}`);return t.length>e&&r.push(`- \u2026 and ${t.length-e}\
 more, in \`results.json\``),r.join(`
`)}function O(t,e){return{important:t==="fail",cells:[x[t],...e]}}function g(t,e,r){if(e.length===0)return"";let n=new Set(e.toSorted((o,m)=>Number(m.important??0)-Number(o.important??0)).slice(0,r)),
s=e.filter(o=>n.has(o)).map(({cells:o})=>o),i=t.map(o=>o.endsWith(":")?"r":""),a=e.length>r?`

\u2026 and ${M(e.length-r,"more row")}, in \`results.json\`.`:"",l=t.map(o=>o.replace(/:$/,""));return L([l,...s],{align:i,alignDelimiters:!1})+a}function y(t,e){return e&&`<details><summary>${t}</sum\
mary>

${e}

</details>`}var Y=["Hasher","Case","Figure","Change","",""],ie=15;function J(t,e){let{comparisons:r,baseline:n}=t;if(r.length===0&&!n)return[];let s=[...r.map(c=>W(c,t)),...n?X(n):[]],i=r.flatMap(c=>B(c).map(f=>({
...f,hashers:I(c)}))).sort(P),a=({id:c,verdict:f})=>f==="same"||c!==void 0&&f==="unclear",l=i.filter(c=>!a(c)).slice(0,ie),o=i.filter(c=>!l.includes(c)),m=o.every(a)?`${M(o.length,"change")} within th\
e tolerance or not conclusive`:M(o.length,"more change");return["### What changed",b(s,e),g(Y,l.map(z),e),y(m,g(Y,o.map(z),e))]}function z({hashers:t,id:e,figure:r,text:n,verdict:s,amount:i}){let a=s===
"worse"?`**${S[s]}**`:S[s];return{cells:[h(t),e===void 0?"overall":u(e),r,n,ce(i??0),a]}}function ce(t){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(t)*50)))}var ae=2,le=15,ue=40;function K({hashers:t,comparisons:e},r){return r<le?[]:Object.entries(t).flatMap(([s,{curves:i}])=>i.flatMap(a=>{let l=({id:p,verdict:d})=>p===a.id&&(d==="worse"||d==="better"),o=e.
find(p=>p.hasher===s&&p.curves.some(l)),{outcome:m,points:c}=a;if(!o&&m!=="fail"||c.length<3||c.length>ue)return[];let $=c.map(p=>o?.cases.find(({id:d})=>d===p.case)?.changes).map(p=>p?.find(({figure:d})=>d===
"matchRate")?.before),C=$.every(p=>p!==void 0)?{label:o?.against===void 0?"the baseline":u(o.against),rates:$}:{label:"the limit",rates:c.map(()=>a.required)};return me(s,a,C)})).slice(0,ae)}function me(t,{
id:e,points:r},n){let s=i=>`[${i.map(a=>(a*100).toFixed(1)).join(", ")}]`;return[`${u(t)} along ${u(e)}: the bars are this run, and the line is ${n.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:i})=>`"${i}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${s(r.map(({matchRate:i})=>i))}`,`  line ${s(n.rates)}`,"```"].join(`
`)}var pe=["Hasher","Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"];function Q(t,e){let r=_(t.hashers),[n]=r;if(!n)return[];let s=r.map(([o,{distinct:m}])=>{let{advice:c,auc:f,equalErrorRate:$,
averagePrecision:C}=m,p=c.threshold===void 0?"none is strict enough":u(`threshold: ${c.threshold}`),d=c.recall===void 0?"":h(N(c)),ne=[f,$,C].map(R);return{cells:[u(o),R(c.recall),p,d,...ne]}}),i=r.map(
([o,m])=>A(o,m)),a=r.flatMap(([o,m])=>D(o,m)),l=[w(n[1].distinct.advice),g(pe,s,e),b(a,e)];return[b(i,e),y("Thresholds and false matches",l.join(`

`))]}function Z({results:t,summaries:e},r){let n=[...e].map(([s,{outcome:i,cases:a}])=>{let l=t.hashers[s],o=a.map(c=>c.outcome),m=l.version===void 0?u(s):`${u(s)} ${u(l.version)}`;return O(i,[m,F(l),fe(o),
T(l)])});return g(["","Hasher","Hash","Cases","Different images"],n,r)}function fe(t){return Object.entries(H).flatMap(([r,n])=>{let s=t.filter(i=>i===r).length;return s>0?[`${s} ${n}`]:[]}).join(", ")||
"none"}function ee({hashers:t},e){let r=Object.entries(t).flatMap(([n,{curves:s}])=>s.map(i=>O(i.outcome,[u(n),u(i.id),V(i),v(i)])));return g(["","Hasher","Range","Match rate","Breaking point"],r,e)}function te({
summaries:t},e){return[...t].slice(0,e).map(([r,{cases:n}])=>{let s=n.map(({id:a,test:l,mean:o,min:m,matchRate:c,outcome:f,limits:$})=>{let C=[o,m,c].map(R);return O(f,[l===void 0?"":u(l),u(a),...C,$])}),
i=["","Test","Case","Mean:","Min:","Match rate:","Expected"];return y(`${E(r)}: ${M(s.length,"case")}`,g(i,s,e))})}function Ye(t,e=Number.POSITIVE_INFINITY){let r=q(t),n=re(r,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(n)>e&&s>0;)s=Math.floor(s*.7),n=re(r,s);return n}function ze(t){return`## \u26A0\uFE0F hashp\
roof could not run

${U(t.slice(0,8e3))}
`}function re(t,e){let{results:r,verdict:n,partsOf:s}=t,i=t.failureGroups.flatMap(({title:l,failures:o,advice:m=[]})=>{let c=o.map(f=>s(f.message));return[`### ${l}`,b(c,Math.min(e,10)),h(m)]});return`${[
`## ${x[n.outcome]} hashproof: ${n.headline}`,h(n.scope),...i,...J(r,e),...K(r,e),Z(t,e),ee(r,e),...Q(r,e),b(r.notices.map(s),Math.min(e,20)),...te(t,e)].filter(Boolean).join(`

`)}
`}export{k as a,u as b,h as c,Ye as d,ze as e};
