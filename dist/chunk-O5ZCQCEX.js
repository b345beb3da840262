import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as ce}from"./chunk-KBKYYWM2.js";import{a as re,c as se,d as ie,e as ne,g as ae,j as pe,l as me}from"./chunk-XDBHR467.js";import{b as P,d as V,e as oe}from"./chunk-KKLGU4K5.js";
import{a as U,b as k,k as te,l as $}from"./chunk-U6NGX2UH.js";import{i as ee}from"./chunk-BOJNYCAO.js";import{E as Y,G as K,b as X,q,r as W,s as z}from"./chunk-KQSZJJDJ.js";import{e as Z}from"./chunk-U564LQAG.js";
import{e as G,l as J}from"./chunk-X37L2KTR.js";import{d as Q}from"./chunk-ON2ZH6VT.js";import{a as H}from"./chunk-IXRFAG7M.js";import{b as R,d as N,e as g,i as j,j as _,k as B}from"./chunk-JQVSOES3.js";
import{c as C,d as x,e as A,h as S}from"./chunk-TVE5SGZT.js";import{existsSync as Me}from"node:fs";import{readFile as Te}from"node:fs/promises";var ve=["Since","Commit","Version","Model","Runs","Status",...V.map(([,e])=>e)];function _e(e){return e.length===0?`The history is empty.
`:[...new Set(e.flatMap(({hashers:s})=>Object.keys(s)))].map(s=>`${S(s)}

${xe(e,s)}
`).join(`
`)}function F(e,t){let s=[],n=({hashers:i,status:r})=>JSON.stringify([i[t].fingerprint,i[t].version,r]);for(let i of e.filter(({hashers:r})=>Object.hasOwn(r,t))){let r=s.at(-1);r&&n(r[0])===n(i)?r.push(
i):s.push([i])}return s}function xe(e,t){let s=F(e,t),n=s.map((i,r)=>{let{date:a,commit:p="",status:c}=i[0],o=i.at(-1).hashers[t],f=s.slice(0,r).findLast(([d])=>d.status==="pass")?.at(-1)?.hashers[t],
u=V.map(([d])=>Ee(o[d],f?.[d])),w=[o.version??"",o.fingerprint.slice(0,8)];return[a.slice(0,10),p.slice(0,7),...w,`${i.length}`,c,...u].map(S)});return ce([ve,...n])}function Ee(e,t){return e===void 0?
"":t===void 0||x(t)===x(e)?x(e):`${x(e)} ${e>t?"\u25B2":"\u25BC"}`}var fe=12;function ue({results:e,summaries:t},s,n){let i=e.hashers[s],r=e.comparisons.find(m=>m.hasher===s),a=r?.against===void 0?"the baseline":R(r.against),p=new Map(r?.cases.map(m=>[m.id,m.changes])),
c=new Map((e.private?[]:i.samples).map(({fixture:m,hashes:f})=>[m,f])),o=new Map(i.cases.map(({id:m},f)=>[m,f]));return t.get(s).cases.map(m=>{let{id:f,outcome:u,limits:w,mean:d,min:E,matchRate:h,similarities:y,
mustDiffer:b=!1}=m,M=m.checks.filter(({passed:l})=>!l),T=M.length>0?M.some(({expect:l})=>l==="max-similarity"):b;return{case:f,outcome:u,limits:w,mean:d,min:E,matchRate:h,changes:(p.get(f)??[]).map(({
figure:l,before:v,after:L,verdict:Oe})=>{let be=g`From ${a}, ${P[l]} ${re({before:v,after:L})}`;return{figure:l,before:v,after:L,verdict:Oe,text:be}}),mustDiffer:b,worstIsHighest:T,worst:Re(y,T).map(l=>{
let{path:v}=e.fixtures[l];return{images:[{path:v},{path:v,case:f}],similarity:y[l],mustDiffer:b}}),grid:n.map(l=>({similarity:y[l],hex:c.get(l)?.[o.get(f)]}))}})}function Re(e,t){let s=t?-1:1,n=(r,a)=>s*
e[r]<s*e[a],i=[];for(let r=0;r<e.length;r++)i.length===fe&&!n(r,i.at(-1))||(i.splice(i.findLastIndex(a=>!n(r,a))+1,0,r),i.length=Math.min(i.length,fe));return i}var He=["auc","equalErrorRate","averagePrecision","separation"];function D(e){let{a:t,b:s,similarity:n}=e;return{images:[{path:t,case:e.case},{path:s}],similarity:n,mustDiffer:!0}}function le(e,t,s){let{
distinct:n}=t;if(!n)return;let{falseMatches:i,histograms:r,closest:a,misidentified:p}=n,c=me(e,t);return{outcome:s,text:q(t),falseMatches:i,sentences:[ae(e,{...t,distinct:n}),...c?[c.sentence]:[],...pe(
e,t)],figures:He.flatMap(o=>n[o]===void 0?[]:[[o==="separation"?o:P[o],A(n[o])]]),advised:c?.offer,histograms:r,closest:a.map(D),misidentified:p?.examples.map(D)??[]}}function de({pairs:e}){return e.toSorted(
(t,s)=>Number(t.passed)-Number(s.passed)).map(t=>({...D(t),mustDiffer:t.expect==="differ",outcome:t.passed?"pass":"fail",check:K(t),text:`must ${t.expect}`}))}function ge({failureGroups:e,partsOf:t},s){let n=new Map(s.map(r=>[r.name,Pe(r)])),i=r=>{let{examples:a,...p}=r,{target:c,evidence:o}=n.get(r.hasher)?.(r)??{target:{section:"changes"},evidence:[]};return{
...p,message:t(p.message),target:c,evidence:o.slice(0,J)}};return e.map(r=>({...r,failures:r.failures.map(i)}))}function Pe({name:e,cells:t,listed:s,distinct:n}){let i=new Map(t.map(c=>[c.case,c])),r=new Map(
s.map(c=>[c.check,c])),a=n?.closest??[],p=(c,o)=>({target:{hasher:e,section:c},evidence:o});return({kind:c,case:o,check:m,examples:f=[]})=>{let u=f.map(({path:h,case:y,...b})=>y===void 0?{images:[{path:h}]}:
{images:[{path:h},{path:h,case:y}],...b,mustDiffer:i.get(y)?.mustDiffer}),w=h=>u.length>0?u:h,[d,E]=[i.get(o),r.get(m)];return d?{target:{hasher:e,case:d.case},evidence:w(d.worst)}:c==="control"?p("di\
stinct",u):c==="loosened"||c==="compatibility"?p("changes",u):c==="regression"?p("changes",w(a)):E?p("pairs",[E]):m==="max-misidentified"?p("pairs",n?.misidentified??[]):p(c==="distinct"?"pairs":"dist\
inct",a)}}var Se=60;function he(e,t=[]){let{fixtures:s,baseline:n}=e,i=oe(e),r=Object.values(e.hashers),p=(e.private?void 0:r.find(({samples:o})=>o.length>0)?.samples)?.map(({fixture:o})=>o)??G([...s.keys()],Y),
c=Object.entries(e.hashers).map(([o,m])=>{let f=X(m).bitsOf?m.length:void 0;return{name:o,version:m.version,description:ne(m),metric:m.metric,threshold:m.threshold,bits:f,originals:f&&!e.private?p.map(
u=>m.originals[u]):[],cells:ue(i,o,p),curves:m.curves.map(u=>({...u,text:W(u)})),distinct:le(o,m,i.summaries.get(o).distinctOutcome),listed:de(m),trend:Ve(t,e,o)}});return{verdict:i.verdict,failures:ge(
i,c),notices:e.notices.map(i.partsOf),differences:n?ie(n):[],comparisons:e.comparisons.map(o=>({hasher:o.hasher,text:z(o,e),changes:se(o)})),cases:$e(r),gridFixtures:p.map(o=>s[o].path),hashers:c}}function $e(e){
let t=new Map,s=[];for(let{cases:n}of e)for(let[i,{id:r,test:a}]of n.entries())t.has(r)||s.splice(i===0?0:s.lastIndexOf(n[i-1].id)+1,0,r),t.set(r,t.get(r)??a);return s.map(n=>({id:n,test:t.get(n)}))}function Ve(e,{
status:t,hashers:s},n){let i=F(e,n).map(a=>a.at(-1)).map(({hashers:a,date:p,status:c})=>({...a[n],date:p.slice(0,10),status:c}));return i.length===0?[]:[...i,{...U(s[n]),date:"this run",status:t}].slice(
-Se).map(a=>({...a,label:a.version??a.fingerprint.slice(0,8)}))}import{createHash as Fe}from"node:crypto";var De=14e6,ye=e=>`'sha256-${Fe("sha256").update(e).digest("base64")}'`,I=e=>JSON.stringify(e).replaceAll("<","\\u003c");function we(e,t,s){let[n,i]=[s.script,s.style].map(p=>p.replaceAll("\r","")),r=I(
e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${ye(n)}; style-src ${ye(i)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${i}</style>
</head>
<body>
<noscript><h1>hashproof: ${e.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${r}</script>
<script type="application/json" id="pictures">${I(Ie(t,De-Buffer.byteLength(r+n+i)))}</script>
<script>${n}</script>
</body>
</html>
`}function Ie({byImage:e,notes:t},s){let n=Object.entries(e),i=0,r=n.filter(([c,o])=>(i+=Buffer.byteLength(I([c,{...o,data:""}]))+o.data.length,i<=s)),a=n.length-r.length,p=g`Left out ${C(a,"picture")} to keep this file small.`;
return{byImage:Object.fromEntries(r),notes:a>0?[...t,p]:t}}async function Ft(e,t={}){let s=he(e,t.history===void 0?[]:await k(t.history)),n=await Le(s,e,t),i=r=>Te(new URL(r,import.meta.url),"utf8");return we(s,n,{script:await i("./page.js"),style:await i("./\
page.css")})}var O=e=>({byImage:{},notes:[g`No pictures: ${e}`]});async function Le(e,t,s){if(t.private)return O("the run is private.");if(s.pictures===!1)return O("they were switched off.");let{pictureSource:n,
partOfRun:i}=s,r=n?$(e,t,n):Ce(e,t,s);if(i)return r.catch(p=>O(B(p)));let a=await r;for(let p of a.notes)s.log?.(j(p));return a}async function Ce(e,t,s){if(s.spec===void 0&&!Me(H))return O(g`there is no ${R(
H)} here to find the fixtures by. Name the spec with ${N("--spec")}.`);let n=await Z(s.spec??H);if(n.private)return O("the spec is private.");let i=await ee(n).catch(c=>c instanceof _?c:Promise.reject(
c));if(i instanceof Error)return O(g`the fixtures are not at hand. ${i.parts}`);let{decode:r,maxSize:a,seed:p}=t.pixels??n;return Q(s,c=>{let o=te({...n,decode:r,maxSize:a,seed:p},i.items,c,s.cache);return $(
e,t,o,!s.partOfRun)})}export{_e as a,Ft as b};
