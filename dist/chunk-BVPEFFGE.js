import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as et}from"./chunk-KBKYYWM2.js";import{a as ze,b as Je,c as Ye,e as We,h as G,j as ae,k as qe,m as Ge,n as Xe,o as Qe}from"./chunk-2L6BHBS5.js";import{a as Ze}from"./chunk-GPLIVGDO.js";
import{a as Re,f as Le,i as Ue,k as Ke}from"./chunk-7ZLEFHFR.js";import{B as _e,a as ke,b as Ce,q as De,r as Ve,s as Ne,z as W}from"./chunk-B7LPXJ3F.js";import{e as Be}from"./chunk-6OR5CKZB.js";
import{a as V,b as N,d as M,e as k,l as Fe}from"./chunk-OKD26ZQ4.js";import{d as je}from"./chunk-WLYARX2C.js";import{a as J}from"./chunk-B2UTKUKH.js";import{a as K}from"./chunk-IXRFAG7M.js";
import{a as q}from"./chunk-OE6BHI4V.js";import{i as Ae}from"./chunk-NV2KKFTB.js";import{D as oe,a as te}from"./chunk-Q4JTKZYF.js";import{b as E,d as re,g as Oe,j as ve,k as se,l as z,
o as Pe,z as ne}from"./chunk-7BIN3YBL.js";import{a as v,e as $e}from"./chunk-WLQCH3TA.js";import{a as xe,d as Se}from"./chunk-KNKA7U5M.js";import{g as Ee,i as Te,n as He,r as Y,s as ie,
t as Ie,x as Me,z as T}from"./chunk-H3NI3HNZ.js";import{b as I,c as j,d as B,e as S,g as be,i as L,j as H,k as U}from"./chunk-JQVSOES3.js";import{a as Z,c as $,d as D,e as we,h as ee}from"./chunk-TVE5SGZT.js";import{existsSync as pr}from"node:fs";import{readFile as fr}from"node:fs/promises";import{mkdir as Tt}from"node:fs/promises";import{join as me}from"node:path";var ce=1,Et=re({fingerprint:N("SHA-256 of the hasher's type, options and files."),version:E(N("The spec's `version`.")),threshold:se(),mean:E(V("Mean similarity, over the cases that are meant to match\
.")),matchRate:E(V("Match rate, over the same cases.")),differentMean:E(V("Mean similarity of different images.")),falseMatchRate:E(V("The share of pairs of different images that match.")),auc:E(se())}),
tt=re({format:ve(ce),id:z({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:N("A digest of what was measured; equal for a repeat."),commit:E(
z()),date:N("When the run was set off, or else recorded, in ISO 8601 and UTC."),status:Oe(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:Pe(z(),Et)},{title:"hashp\
roof history entry"});function X({fingerprint:e,version:t,threshold:s,cases:i,distinct:r}){let n=ke(i);return{fingerprint:e,version:t,threshold:s,...n.length>0&&{mean:ie(n.map(c=>c.mean)),matchRate:ie(n.map(c=>c.matchRate))},
...r&&{differentMean:r.mean,falseMatchRate:r.falseMatches/r.pairs,auc:r.auc}}}async function pe(e){if(!Se(e))throw new H(`There is no history folder at ${Z(e)}.`);let t=[];for(let s of await te("runs/*.json",{cwd:e}))t.push(await Re(me(e,s),tt,"a history entry"));return t.length===
0&&await Ht(e),t.sort((s,i)=>s.date+s.id<i.date+i.id?-1:1)}async function Ht(e){let t=(await te("**",{cwd:e})).filter(i=>!/^readme/i.test(i)),s=/^(runs|results)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/;
if(!(t.length===0||t.some(i=>s.test(i))))throw new H(`${Z(e)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`)}function It(e,{id:t}){return me(e,"results",`${t}\
.json`)}var rt=e=>v(JSON.stringify(e)).slice(0,20);async function kr(e,t,s={}){let{commit:i,run:r,date:n=new Date}=s,c=rt([t.fixtures,t.hashers,t.gate,t.sealed]);await Tt(e,{recursive:!0});let o=await pe(
e),m=r===void 0?o.findLast(h=>h.commit===i&&h.content!==c):void 0,a=rt([i,r,c,m?.id]),[p,f]=[o.find(h=>h.id===a),o.at(-1)];if(p&&(p.status==="pass"||t.status==="fail")||f&&f.commit===i&&f.content===c&&
f.status===t.status)return!1;let u=o.findLast(h=>h.commit===i&&h!==p),g=p?Date.parse(p.date):n.getTime(),y=Math.max(g,u?Date.parse(u.date)+1:0),l={format:ce,id:a,content:c,commit:i,date:new Date(y).toISOString(),
status:t.status,hashers:Object.fromEntries(Object.entries(t.hashers).map(([h,d])=>[h,X(d)]))};return J([[It(e,l),`${JSON.stringify(t)}
`],[me(e,"runs",`${a}.json`),`${JSON.stringify(l,null,2)}
`]]),!0}var Mt=["Since","Commit","Version","Model","Runs","Status",...ae.map(([,e])=>e)];function Vr(e){return e.length===0?`The history is empty.
`:[...new Set(e.flatMap(({hashers:s})=>Object.keys(s)))].map(s=>`${ee(s)}

${kt(e,s)}
`).join(`
`)}function fe(e,t){let s=[],i=({hashers:r,status:n})=>JSON.stringify([r[t].fingerprint,r[t].version,n]);for(let r of e.filter(({hashers:n})=>Object.hasOwn(n,t))){let n=s.at(-1);n&&i(n[0])===i(r)?n.push(
r):s.push([r])}return s}function kt(e,t){let s=fe(e,t),i=s.map((r,n)=>{let{date:c,commit:o="",status:m}=r[0],a=r.at(-1).hashers[t],f=s.slice(0,n).findLast(([y])=>y.status==="pass")?.at(-1)?.hashers[t],
u=ae.map(([y])=>Ct(a[y],f?.[y])),g=[a.version??"",a.fingerprint.slice(0,8)];return[c.slice(0,10),o.slice(0,7),...g,`${r.length}`,m,...u].map(ee)});return et([Mt,...i])}function Ct(e,t){return e===void 0?
"":t===void 0||D(t)===D(e)?D(e):`${D(e)} ${e>t?"\u25B2":"\u25BC"}`}var st=12;function it({results:e,summaries:t},s,i){let r=e.hashers[s],n=e.comparisons.find(p=>p.hasher===s),c=n?.against===void 0?"the baseline":I(n.against),o=new Map(n?.cases.map(p=>[p.id,p.changes])),
m=new Map((e.private?[]:r.samples).map(({fixture:p,hashes:f})=>[p,f])),a=new Map(r.cases.map(({id:p},f)=>[p,f]));return t.get(s).cases.map(p=>{let{id:f,outcome:u,limits:g,mean:y,min:l,matchRate:h,similarities:d,
mustDiffer:w=!1}=p,R=p.checks.filter(({passed:b})=>!b),O=R.length>0?R.some(({expect:b})=>b==="max-similarity"):w;return{case:f,outcome:u,limits:g,mean:y,min:l,matchRate:h,changes:(o.get(f)??[]).map(({
figure:b,before:x,after:A,verdict:Pt})=>{let Rt=S`From ${c}, ${G[b]} ${qe({before:x,after:A})}`;return{figure:b,before:x,after:A,verdict:Pt,text:Rt}}),mustDiffer:w,worstIsHighest:O,worst:Ft(d,O).map(b=>{
let{path:x}=e.fixtures[b];return{images:[{path:x},{path:x,case:f}],similarity:d[b],mustDiffer:w}}),grid:i.map(b=>({similarity:d[b],hex:m.get(b)?.[a.get(f)]}))}})}function Ft(e,t){let s=t?-1:1,i=(n,c)=>s*
e[n]<s*e[c],r=[];for(let n=0;n<e.length;n++)r.length===st&&!i(n,r.at(-1))||(r.splice(r.findLastIndex(c=>!i(n,c))+1,0,n),r.length=Math.min(r.length,st));return r}var $t=["auc","equalErrorRate","averagePrecision","separation"];function ue(e){let{a:t,b:s,similarity:i}=e;return{images:[{path:t,case:e.case},{path:s}],similarity:i,mustDiffer:!0}}function nt(e,t,s){
let{distinct:i}=t;if(!i)return;let{advice:r,falseMatches:n,histograms:c,closest:o,misidentified:m}=i,a=r.recall===void 0?"":S`, which would miss ${Je(r)}`,p=r.threshold===void 0?"no threshold is stric\
t enough":S`set ${B(`threshold: ${r.threshold}`)}${a}`;return{outcome:s,text:De(t),falseMatches:n,sentences:[ze(e,{...t,distinct:i}),Ye(r,p),...We(e,t)],figures:$t.flatMap(f=>i[f]===void 0?[]:[[G[f],we(
i[f])]]),advised:r.threshold,histograms:c,closest:o.map(ue),misidentified:m?.examples.map(ue)??[]}}function ot({pairs:e}){return e.toSorted((t,s)=>Number(t.passed)-Number(s.passed)).map(t=>({...ue(t),
mustDiffer:t.expect==="differ",outcome:t.passed?"pass":"fail",check:_e(t),text:`must ${t.expect}`}))}function at({failureGroups:e,partsOf:t},s){let i=new Map(s.map(n=>[n.name,Dt(n)])),r=n=>{let{examples:c,...o}=n,{target:m,evidence:a}=i.get(n.hasher)?.(n)??{target:{section:"changes"},evidence:[]};return{
...o,message:t(o.message),target:m,evidence:a.slice(0,Fe)}};return e.map(n=>({...n,failures:n.failures.map(r)}))}function Dt({name:e,cells:t,listed:s,distinct:i}){let r=new Map(t.map(m=>[m.case,m])),n=new Map(
s.map(m=>[m.check,m])),c=i?.closest??[],o=(m,a)=>({target:{hasher:e,section:m},evidence:a});return({kind:m,case:a,check:p,examples:f=[]})=>{let u=f.map(({path:h,case:d,...w})=>d===void 0?{images:[{path:h}]}:
{images:[{path:h},{path:h,case:d}],...w,mustDiffer:r.get(d)?.mustDiffer}),g=h=>u.length>0?u:h,[y,l]=[r.get(a),n.get(p)];return y?{target:{hasher:e,case:y.case},evidence:g(y.worst)}:m==="control"?o("di\
stinct",u):m==="loosened"||m==="compatibility"?o("changes",u):m==="regression"?o("changes",g(c)):l?o("pairs",[l]):p==="max-misidentified"?o("pairs",i?.misidentified??[]):o(m==="distinct"?"pairs":"dist\
inct",c)}}var Vt=60;function ct(e,t=[]){let{fixtures:s,baseline:i}=e,r=Ze(e),n=Object.values(e.hashers),o=(e.private?void 0:n.find(({samples:a})=>a.length>0)?.samples)?.map(({fixture:a})=>a)??k([...s.keys()],W),
m=Object.entries(e.hashers).map(([a,p])=>{let f=Ce(p).bitsOf?p.length:void 0;return{name:a,version:p.version,description:Qe(p),metric:p.metric,threshold:p.threshold,bits:f,originals:f&&!e.private?o.map(
u=>p.originals[u]):[],cells:it(r,a,o),curves:p.curves.map(u=>({...u,text:Ve(u)})),distinct:nt(a,p,r.summaries.get(a).distinctOutcome),listed:ot(p),trend:_t(t,e,a)}});return{verdict:r.verdict,failures:at(
r,m),notices:e.notices.map(r.partsOf),differences:i?Xe(i):[],comparisons:e.comparisons.map(a=>({hasher:a.hasher,text:Ne(a,e),changes:Ge(a)})),cases:Nt(n),gridFixtures:o.map(a=>s[a].path),hashers:m}}function Nt(e){
let t=new Map,s=[];for(let{cases:i}of e)for(let[r,{id:n,test:c}]of i.entries())t.has(n)||s.splice(r===0?0:s.lastIndexOf(i[r-1].id)+1,0,n),t.set(n,t.get(n)??c);return s.map(i=>({id:i,test:t.get(i)}))}function _t(e,{
status:t,hashers:s},i){let r=fe(e,i).map(c=>c.at(-1)).map(({hashers:c,date:o,status:m})=>({...c[i],date:o.slice(0,10),status:m}));return r.length===0?[]:[...r,{...X(s[i]),date:"this run",status:t}].slice(
-Vt).map(c=>({...c,label:c.version??c.fingerprint.slice(0,8)}))}import{createHash as At}from"node:crypto";var jt=14e6,mt=e=>`'sha256-${At("sha256").update(e).digest("base64")}'`,le=e=>JSON.stringify(e).replaceAll("<","\\u003c");function pt(e,t,s){let[i,r]=[s.script,s.style].map(o=>o.replaceAll("\r","")),n=le(
e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${mt(i)}; style-src ${mt(r)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${r}</style>
</head>
<body>
<noscript><h1>hashproof: ${e.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${n}</script>
<script type="application/json" id="pictures">${le(Bt(t,jt-Buffer.byteLength(n+i+r)))}</script>
<script>${i}</script>
</body>
</html>
`}function Bt({byImage:e,notes:t},s){let i=Object.entries(e),r=0,n=i.filter(([m,a])=>(r+=Buffer.byteLength(le([m,{...a,data:""}]))+a.data.length,r<=s)),c=i.length-n.length,o=S`Left out ${$(c,"picture")} to keep this file small.`;
return{byImage:Object.fromEntries(n),notes:c>0?[...t,o]:t}}import{statSync as ir}from"node:fs";import{cpus as Qt}from"node:os";import{createHash as Lt}from"node:crypto";import{mkdirSync as Ut,readdirSync as ut,readFileSync as lt,rmSync as dt,statSync as Kt,utimesSync as zt}from"node:fs";import{join as _}from"node:path";import{
deserialize as Jt,serialize as Yt}from"node:v8";var Wt=/^hashes-[\da-f]{32}$/,qt=720*3600*1e3,ft=32;function de(){return process.env.HASHPROOF_CACHE||_($e,"hashes")}function Q(){let e=["./worker.js","./module-host.js","./kernels.wasm"];return v(Buffer.
concat(e.map(t=>lt(new URL(t,import.meta.url)))))}function gt(e){let t=_(de(),`hashes-${v(e).slice(0,32)}`),s=(i,r)=>Lt("sha256").update(e).update(i).update(r).digest();return T(()=>{Ut(t,{recursive:!0}),
zt(t,new Date,new Date)}),{read:i=>T(()=>{let r=lt(_(t,i)),n=r.subarray(ft);return s(i,n).equals(r.subarray(0,ft))?Jt(n):void 0})[1]??void 0,write(i,r){let n=Yt(r);T(()=>J([[_(t,i),Buffer.concat([s(i,
n),n])]]))},isEmpty:()=>!T(()=>ut(t).length)[1],clear:()=>T(()=>dt(t,{recursive:!0}))}}function Os(e=qt){for(let t of T(()=>ut(de()))[1]??[]){let s=_(de(),t);Wt.test(t)&&T(()=>Date.now()-Kt(s).mtimeMs>
e&&dt(s,{recursive:!0}))}}import{isUtf8 as Gt}from"node:buffer";import{readFileSync as ht}from"node:fs";function Fs({cases:e,folder:t},{items:s,relations:i}){let{members:r,groupOf:n}=Ke(s.map(o=>({...o,sha256:"",pixels:o.path})),i.same),c=[...M(r,o=>n[o]).values()];return{extraImages:s.filter(({role:o})=>o===
"extra").length,groupedPairs:Ie(c,({length:o})=>o*(o-1)/2),transformFiles:e.flatMap(({id:o,steps:m})=>{let a=m.flatMap(p=>ge(p,t));return a.length>0?[[o,v(a.join()).slice(0,12)]]:[]})}}function ge({name:e,
params:t},s){return(q.get(e).files?.(t)??[]).map(r=>Xt(xe(s,r)))}function Xt(e){let t=ht(e);return Gt(t)&&!t.includes(0)&&!ne(t)?v(t.toString().replaceAll(`\r
`,`
`)):yt(t)}var $s=e=>yt(ht(e));function yt(e){return ne(e)&&/^oid sha256:(\w+)/m.exec(e.toString())?.[1]||v(e)}var wt=e=>Me(e,["decode","maxSize","seed","folder"]);async function bt(e,t){let s=[],i=new Map,r=await Promise.all(e.hashers.map(m=>Ae(m,t))),n=e.hashers.map(({rule:m,version:a,...p},f)=>{let u=Zt(p,r[f],
e.settings),{ownCode:g=!1}=oe.get(p.type),y=g?JSON.stringify([p.type,p.options,p.folder,p.env]):u;return i.has(y)||i.set(y,s.push({setup:p,fingerprint:r[f],cacheKey:u,ownCode:g})-1),i.get(y)}),c={id:"",
steps:[],hashers:e.hashers.map(({name:m})=>m)},o=[...M([c,...e.cases],({id:m})=>m)].map(([m,a])=>{let p=new Set(a.flatMap(u=>u.hashers)),f=n.filter((u,g)=>p.has(e.hashers[g].name));return{...er(m,a[0].
steps,e.settings),hashers:Te(f)}});return{instances:s,instanceOf:n,variants:o}}function Zt(e,t,{decode:s,maxSize:i}){let r=oe.get(e.type);if(r.cacheable?.(e.options)===!1)return;let n=[process.platform,
process.arch,r.learned?Qt()[0]?.model:""];return[Q(),...n,s,i,t,e.sources].join(" ")}function er(e,t,{seed:s,folder:i}){let r=t.map(o=>({...q.get(o.name),step:o})),n=r.map(({revision:o=1,random:m,step:a})=>[
o,...ge(a,i),...m?[s]:[]]),c=v(JSON.stringify(n)).slice(0,12);return{id:e,steps:t,signature:c,key:t.length>0?`${e} ${c} ${s}`:"",cacheable:r.every(({cacheable:o,step:m})=>o?.(m.params)!==!1),ownCode:r.
some(({ownCode:o,step:m})=>o?.(m.params))}}function xt(e,t,s,i=!0){let{decode:r,maxSize:n}=e,c=i?gt(`thumbnails ${Q()} ${r} ${n}`):void 0,o=He(f=>c?.read(f)??new Map),m=new Set,a=new Set,p=(f,{key:u,cacheable:g},y)=>{o(f).set(u,y),g?m.add(f):a.
add(u)};return{wants:({path:f,sha256:u},{key:g})=>t.has(f)&&!o(u).has(g),keep:p,async get({file:f,path:u,sha256:g},y){let l=y.filter(({key:h})=>!o(g).has(h));if(l.length>0){let h=l.map(({steps:w})=>w),
d=await s.run("thumbnails",{...e,input:f,name:u,chains:h});if("unreadable"in d||d.sha256!==g)throw new H(S`${j(u)} changed during the run.`);for(let[w,R]of l.entries())p(g,R,{...d.thumbnails[w],...!R.
cacheable&&{preview:!0}})}return y.map(({key:h})=>o(g).get(h))},save(){for(let f of m)c?.write(f,new Map([...o(f)].filter(([u])=>!a.has(u))))}}}var C=e=>JSON.stringify([e.path,e.case]);var tr=100,rr=700,sr=.3;function he(e,t){return k(e,Math.max(1,Math.floor(tr/(t+1))))}function P(e,t,s=Number.POSITIVE_INFINITY){return e.flatMap(i=>i.slice(t,s).map(({images:r},n)=>({images:r,rank:n}))).
sort((i,r)=>i.rank-r.rank).map(({images:i})=>i)}function St(e,t,s){let{hashers:i,cases:r,gridFixtures:n}=e,c=e.failures.map(({failures:d})=>d[0].evidence),o=e.failures.flatMap(({failures:d})=>d.map(w=>w.
evidence)),m=i.flatMap(({cells:d})=>d.map(w=>w.worst)),a=i.flatMap(({distinct:d,listed:w})=>[d?.closest??[],w]),p=i.map(({distinct:d})=>d?.misidentified??[]),f=d=>[{path:d},...r.map(({id:w})=>({path:d,
case:w}))],u=he(n,r.length),g=new Map,y=0,l=(d,w=Number.POSITIVE_INFINITY)=>{for(let R of d){let O=R.filter(x=>!g.has(C(x))&&t(x)!==void 0),b=Y(O.map(x=>u.includes(x.path)?0:t(x)));if(!(b>0&&y+b>w||g.
size+O.length>rr)){y+=b;for(let x of O)g.set(C(x),x)}}};l(P(c,0,1)),l(P(o,0,1),s),l(u.flatMap(f).map(d=>[d])),l([...P(o,1),...P(a,0,2),...P(m,0,1)],s);let h=s*sr;return l([...P(a,2,4),...P(m,1,3)],h),
l([...P(a,4,10),...P(p,0,3),...P(m,3,6)],h),l([...n.map(f),...P([...a,...p,...m],0)],h),[...g.values()]}var nr=.035,or=6e6,ar=25e3;function Ot(e,t,s,i){let r=t.filter(({sampled:c})=>c).map(({path:c})=>c),n=he(k(r,W),new Set(e.cases.map(({id:c})=>c)).size);return{spec:e,items:t,thumbnails:xt(wt(e),new Set(
n),s,i)}}async function ye(e,t,s,i=!1){let{available:r,notes:n}=await mr(t,s),c=await cr(t,s.spec),o=e.cases.filter(({id:l})=>!c.has(l)).map(({id:l})=>I(l));o.length>0&&n.push(vt("the spec no longer m\
akes the same edit","case",o));let m=Y(t.fixtures.map(({path:l})=>r.get(l)?.bytes??0))*c.size,a=i?Number.POSITIVE_INFINITY:Math.max(or,m*nr),f=St(e,({path:l,case:h=""})=>c.has(h)&&r.has(l)?r.get(l).bytes+
ar:void 0,a),u=new Map,g=[];await Promise.all([...M(f,({path:l})=>l)].map(async([l,h])=>{let d=r.get(l),w=h.map(O=>c.get(O.case??"")),R=await s.thumbnails.get(d,w).catch(O=>{g.push(U(O))});for(let[O,{
jpeg:b,...x}]of(R??[]).entries()){let A=Buffer.from(b).toString("base64");u.set(C(h[O]),{data:A,...x,...d.unchecked&&{preview:!0}})}})),s.thumbnails.save(),g.length>0&&n.push(S`Could not picture ${$(g.
length,"image")}. ${Ee(g,[L])[0]}`);let y=f.map(C).filter(l=>u.has(l));return{byImage:Object.fromEntries(y.map(l=>[l,u.get(l)])),notes:n}}async function cr({hashers:e},t){let{variants:s}=await bt({settings:t,
hashers:[],cases:t.cases}),i=new Map(Object.values(e).flatMap(({cases:n})=>n.map(({id:c,signature:o})=>[c,o]))),r=s.filter(({id:n,signature:c})=>n===""||i.get(n)===c);return new Map(r.map(n=>[n.id,n]))}
async function mr({fixtures:e},{items:t,measured:s}){let i=s&&new Map(s.map(({path:a,sha256:p})=>[a,p])),r=new Map(e.map(({path:a,sha256:p})=>[a,p])),n=new Map,c=new Set;for(let{path:a,file:p}of t){let f=ir(
p,{throwIfNoEntry:!1})?.size,u=i?i.get(a):await Le(p);f===void 0||!u||(u!==(r.get(a)??u)?c.add(a):n.set(a,{path:a,file:p,sha256:u,bytes:f,unchecked:!i&&!r.has(a)}))}let o=[...r.keys()].filter(a=>!n.has(
a)&&!c.has(a)),m=Object.entries({"changed since the run":[...c],"not at hand":o}).filter(([,a])=>a.length>0).map(([a,p])=>vt(a,"fixture",p.map(j)));return{available:n,notes:m}}function vt(e,t,s){return S`Not pictured, as ${e}: ${$(
s.length,t)} (${be(s)}).`}async function Ti(e,t={}){let s=ct(e,t.history===void 0?[]:await pe(t.history)),i=await ur(s,e,t),r=n=>fr(new URL(n,import.meta.url),"utf8");return pt(s,i,{script:await r("./page.js"),style:await r(".\
/page.css")})}var F=e=>({byImage:{},notes:[S`No pictures: ${e}`]});async function ur(e,t,s){if(t.private)return F("the run is private.");if(s.pictures===!1)return F("they were switched off.");let{pictureSource:i,
partOfRun:r}=s,n=i?ye(e,t,i):lr(e,t,s);if(r)return n.catch(o=>F(U(o)));let c=await n;for(let o of c.notes)s.log?.(L(o));return c}async function lr(e,t,s){if(s.spec===void 0&&!pr(K))return F(S`there is no ${I(
K)} here to find the fixtures by. Name the spec with ${B("--spec")}.`);let i=await Be(s.spec??K);if(i.private)return F("the spec is private.");let r=await Ue(i).catch(m=>m instanceof H?m:Promise.reject(
m));if(r instanceof Error)return F(S`the fixtures are not at hand. ${r.parts}`);let{decode:n,maxSize:c,seed:o}=t.pixels??i;return je(s,m=>{let a=Ot({...i,decode:n,maxSize:c,seed:o},r.items,m,s.cache);
return ye(e,t,a,!s.partOfRun)})}export{pe as a,It as b,kr as c,gt as d,Os as e,Fs as f,$s as g,wt as h,bt as i,Ot as j,Vr as k,Ti as l};
