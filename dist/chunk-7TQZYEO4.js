import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{A as Vs,B as Ws,E as qs,F as St,G as xe,H as Ks,J as Js,b as he,c as Le,f as mt,g as fs,h as us,i as ir,j as ls,k as ds,l as hs,n as ht,p as gt,t as gs,x as Us,y as Gs,z as xt}from"./chunk-JQ5FXOQJ.js";
import{a as bt,b as As,c as Bs,d as Ve,e as We,f as K,g as Ns,h as Ls,j as _s}from"./chunk-6DJBO3EJ.js";import{a as _e,b as De,c as ms,g as ps}from"./chunk-3KL46RTF.js";import{a as Ds,c as mr}from"./chunk-5IPC3DIK.js";
import{a as Ps,c as Cs,d as js,e as Hs}from"./chunk-YIAUMDEE.js";import{a as Fs}from"./chunk-74VW2YAY.js";import{a as G,c as zs}from"./chunk-R6D25UMB.js";import{a as sr}from"./chunk-TGNZ2OMH.js";
import{a as Ue}from"./chunk-VOE6FGZK.js";import{c as cr,d as Ms,e as Is}from"./chunk-NRQP6YRH.js";import{A as Es,B as Ge,E as ks,a as ee,b as ct,i as ys,r as bs,s as xs,u as ar,v as Ss,x as V,
z as Ts}from"./chunk-J3UBDYBX.js";import{a as D,q as ws}from"./chunk-ENAASDAD.js";import{a as Y}from"./chunk-6R4BHMRX.js";import{a as N,b as be}from"./chunk-RVJMEL3M.js";import{
a as nr,b as U,d as z,g as pt,i as ft,j as ut,k as ne,l as I,o as as,x as lt,y as dt}from"./chunk-QUIQXEQG.js";import{a as L,b as _,c as Z,d as C,e as M,f as is,g as Ne}from"./chunk-S7A2NC5F.js";
import{a as $s,b as vs,c as Os,d as Rs}from"./chunk-HAKUPUGV.js";import{c as wt}from"./chunk-GAOVCWKL.js";import{h as or,j as cs}from"./chunk-2WIBGGCN.js";import{a as w,b as v,c as H,
e as F,f as k}from"./chunk-PTRDDGIT.js";import{a as b,b as B,c as os}from"./chunk-WCDVIEFT.js";import{a as yt}from"./chunk-RMSYMMWM.js";import{b as Xo,d as Be}from"./chunk-EOWDN356.js";var wn=Xo((ef,Sr)=>{var Ct=process||{},gn=Ct.argv||[],It=Ct.env||{},vi=!(It.NO_COLOR||gn.includes("--no-color"))&&(!!It.FORCE_COLOR||gn.includes("--color")||Ct.platform==="win32"||(Ct.stdout||{}).isTTY&&
It.TERM!=="dumb"||!!It.CI),Oi=(e,t,r=e)=>s=>{let o=""+s,n=o.indexOf(t,e.length);return~n?e+Ri(o,t,r,n)+t:e+o+t},Ri=(e,t,r,s)=>{let o="",n=0;do o+=e.substring(n,s)+r,n=s+t.length,s=e.indexOf(t,n);while(~s);
return o+e.substring(n)},yn=(e=vi)=>{let t=e?Oi:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t(
"\x1B[31m","\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B\
[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),
bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[\
39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t(
"\x1B[100m","\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t(
"\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};Sr.exports=yn();Sr.exports.createColors=yn});import{mkdir as ei}from"node:fs/promises";import{join as fr}from"node:path";function $t({fingerprint:e,version:t,threshold:r,cases:s,distinct:o}){let n=mt(s);return{fingerprint:e,version:t,threshold:r,...n.length>0&&{mean:Le(n.map(i=>i.mean)),matchRate:Le(n.map(i=>i.matchRate))},
...o&&{differentMean:o.mean,falseMatchRate:o.falseMatches/o.pairs,auc:o.auc}}}var pr=1,Zo=z({fingerprint:De("SHA-256 of the hasher's type, options and files."),version:U(De("The spec's `version`.")),threshold:ne(),mean:U(_e("Mean similarity, over the cases that are meant to mat\
ch.")),matchRate:U(_e("Match rate, over the same cases.")),differentMean:U(_e("Mean similarity of different images.")),falseMatchRate:U(_e("The share of pairs of different images that match.")),auc:U(
ne())}),Ys=z({format:ut(pr),id:I({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:De("A digest of what was measured; equal for a repeat."),
commit:U(I()),date:De("When the run was set off, or else recorded, in ISO 8601 and UTC."),status:pt(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:as(I(),Zo)},{title:"\
hashproof history entry"});async function Se(e){if(!C(e))throw new b(`There is no history folder at ${w(e)}.`);let t=[];for(let r of await ee("runs/*.json",{cwd:e}))t.push(await fs(fr(e,r),Ys,"a history entry"));return t.length===
0&&await ti(e),t.sort((r,s)=>r.date+r.id<s.date+s.id?-1:1)}async function ti(e){let t=(await ee("**",{cwd:e})).filter(s=>!/^readme/i.test(s)),r=t.some(s=>/^(runs|results)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/.
test(s));if(!(t.length===0||r))throw new b(`${w(e)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`)}function ur(e,{id:t}){return fr(e,"results",`${t}.json`)}
var Xs=e=>D(JSON.stringify(e)).slice(0,20);async function ri(e,t,r={}){let{commit:s,run:o,date:n=new Date}=r,i=Xs([t.fixtures,t.hashers,t.gate,t.sealed]);await ei(e,{recursive:!0});let a=await Se(e),c=o===
void 0?a.findLast(l=>l.commit===s&&l.content!==i):void 0,m=Xs([s,o,i,c?.id]),[f,p]=[a.find(l=>l.id===m),a.at(-1)];if(f&&(f.status==="pass"||t.status==="fail")||p&&p.commit===s&&p.content===i&&p.status===
t.status)return!1;let u=a.findLast(l=>l.commit===s&&l!==f),d=Math.max(f?Date.parse(f.date):n.getTime(),u?Date.parse(u.date)+1:0),h={format:pr,id:m,content:i,commit:s,date:new Date(d).toISOString(),status:t.
status,hashers:Object.fromEntries(Object.entries(t.hashers).map(([l,g])=>[l,$t(g)]))};return Y([[ur(e,h),`${JSON.stringify(t)}
`],[fr(e,"runs",`${m}.json`),`${JSON.stringify(h,null,2)}
`]]),!0}async function si(e){return(await import("./chunk-XDRNXQNZ.js")).importFiles(e)}function P(e){return e===void 0?"":H(e<1-1e-9?Math.min(e,.999):e,1)}function X(e){return e>0&&e<.01?"less than 0.01":e.toLocaleString("en-US",{maximumSignificantDigits:2,notation:e>=1e15?"scientific":e>=1e6?"compact":"standard",compactDisplay:"long"})}function oe(e){return e===
0?"none":e>.1?H(e,0):`1 in ${X(1/e)}`}function Qs({estimate:e,low:t,high:r},s){if(e===void 0)return`up to ${X(r)} ${s}`;let o=X(t)===X(r)?"":` (${X(t)} to ${X(r)})`;return`about ${X(e)} ${s}${o}`}function ni({
database:e,queries:t,falseMatches:r,flaggedAccounts:s,flagAfter:o,imagesNeeded:n}){let i=s?` and, if uploads are independent, ${Qs(s,`accounts flagged at ${v(o,"match","matches")}`)}`:"",a=n?`; that i\
s an extrapolation, which about ${X(n)} images would settle`:"",c=m=>Number(m.toPrecision(2))===m?X(m):m.toLocaleString("en-US");return`, so ${c(t)} queries against ${c(e)} images would give ${Qs(r,"f\
alse matches")}${i}${a}`}function $e(e,{threshold:t,distinct:r,cases:s}){let o=mt(s).map(({matchRate:d})=>d),n=o.length>0?Le(o):void 0,{pairs:i,falseMatches:a,rateLowerBound:c,rateUpperBound:m,scale:f}=r,
p=n===void 0?"":`${P(n)} of edited copies and `,u=a===0?`none of ${v(i,"pair")} of different images, which only shows that the rate is below ${oe(m)}`:`${oe(a/i)} pairs of different images (${oe(c)} t\
o ${oe(m)})`.replace("% pairs","% of pairs");return`At ${P(t)}, ${w(e)} matches ${p}${u}${f?ni(f):""}.`}function ve(e){return e===0?"no false match":`a false-match rate of ${oe(e)}`}function Oe({misses:e}){
return e.length===0?"no edit":F(e.map(t=>t.case))}function Re({imagesNeeded:e}){return e?`This is an extrapolation: a rate so low takes about ${X(e)} images to measure.`:""}function vt(e,{length:t,distinct:r}){
let{lookAlikes:s,misidentified:o,bits:n,closest:i=[]}=r??{},[a]=i,[c]=o?.examples??[],[m]=s?.categories??[];return[a&&`the closest different images are ${w(a.a)} and ${w(a.b)}, at ${P(a.similarity)}`,
s&&m&&`images of one category average ${P(s.within)}, against ${P(s.between)} between categories; most alike is ${w(m.name)} at ${P(m.mean)}`,o&&c&&`${o.count.toLocaleString("en-US")} of ${v(o.copies,
"copy","copies")} are nearer to another image than to their own, such as ${w(c.a)} after ${w(c.case)}, to ${w(c.b)}`,n&&`its ${t} bits act as about ${Math.round(n.effective)} independent ones; ${v(n.biased.
length,"is","are")} biased and ${v(n.correlatedPairs,"pair is","pairs are")} correlated`].flatMap(p=>p?[`${w(e)}: ${p}.`]:[])}function Ot(e){return Object.entries(e).filter(r=>r[1].distinct!==void 0).
sort(([,r],[,s])=>(s.distinct.advice.recall??0)-(r.distinct.advice.recall??0))}var qe={mean:"mean",matchRate:"match rate",recall:"recall",separation:"separation",auc:"AUC",equalErrorRate:"equal-error rate",averagePrecision:"\xB5AP",recallAtTarget:"recall at target rate",recallAtPrecision:"\
recall at target precision"},te={worse:"worse",better:"better",unclear:"not conclusive",same:"within tolerance"};function lr({before:e,after:t}){let r=Math.abs(t-e)*100;return`${P(e)} \u2192 ${P(t)}${r<
.05?"":` ${t>e?"\u25B2":"\u25BC"} ${r.toFixed(1)}`}`}var Zs=["worse","better","unclear","same"],dr=(e,t)=>Zs.indexOf(e.verdict)-Zs.indexOf(t.verdict);function Te({separation:e,falseMatches:t,overall:r,
cases:s,curves:o}){let n=(f,p)=>({id:p,figure:qe[f.figure],text:lr(f),verdict:f.verdict,amount:f.after-f.before}),i=(f,p)=>f===void 0?"nowhere":`${f}${p}`,a=[...o.map(({id:f,unit:p,before:u,after:d,verdict:h})=>({
id:f,figure:"holds to",text:`${i(u,p)} \u2192 ${i(d,p)}`,verdict:h})),...s.flatMap(({id:f,changes:p})=>p.map(u=>n(u,f)))].filter(({verdict:f})=>f!=="same");a.sort((f,p)=>Math.abs(p.amount??1)-Math.abs(
f.amount??1));let c=[...e?[e]:[],...r].map(f=>n(f));return[...(t?[t]:[]).filter(({before:f,after:p})=>f!==p).map(({before:f,after:p,verdict:u})=>({figure:"false matches",text:`${oe(f)} \u2192 ${oe(p)}`,
verdict:u})),...c.some(({amount:f})=>f!==0)?c:[],...a].sort(dr)}function ie({hasher:e,against:t,baseVersion:r,fixtures:s,tested:o,compatibility:n},{hashers:i,fixtures:a}){let{version:c,distinct:m}=i[e]??
{},f=c!==r&&c!==void 0&&r!==void 0?` (${w(r)} \u2192 ${w(c)})`:"",p=gt({hasher:e,against:t})+f,{changed:u,drifted:d,sameLength:h,required:l}=n,g=`${u===0?"none":u} of ${v(s,"hash","hashes")} changed`,
y=h?u===0?"":`, and ${d===0?"all still":`${d} no longer`} match their old hash`:", to another length",x=o?"":" Too few fixtures for a statistical test, so the tolerance alone decides.",$=u>0&&m&&m.images>
a.length?" Of the figures compared, only false matches count the extra images.":"";return`${p}: ${g}${y}${l===!1&&u>0?" (not gated)":""}.${x}${$}`}function Ee({added:e,gone:t,incomparable:r}){let s=(i,a)=>i.
length>0?[`${v(i.length,a)} (${F(i,5)})`]:[],o=({hashers:i,cases:a,fixtures:c})=>[...s(i,"hasher"),...s(a,"case"),...s(c,"fixture")],n={New:o(e),Gone:o(t),"Not comparable, because the transform now gi\
ves other pixels":s(r,"case")};return Object.entries(n).flatMap(([i,a])=>a.length>0?[`${i}: ${a.join(", ")}.`]:[])}function ae({holdsTo:e,unit:t,required:r,points:s,limit:o}){let n=gs(s,r),i=n<0?[]:s.slice(n).filter(({matchRate:c})=>c>=r),a=[e===void 0?`does not hold even at ${s[0]?.value}${t}`:`holds to ${e}${t}`];
return a.push(n<0?"the end of the range":e===void 0?"":`breaks at ${s[n].value}${t}`),i.length>0&&a.push(`holds again at ${i.map(({value:c})=>c+t).join(", ")}`),a.filter(Boolean).join(", ")+(o===void 0?
"":` (expected ${o}${t})`)}function Rt({points:e}){return e.map(({matchRate:t})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.max(0,Math.min(7,Math.floor(t*7)))]).join("")}var oi=["fail","pass","ungated"],ii={"min-similarity":"min \u2265","mean-similarity":"mean \u2265","match-rate":"match rate \u2265","max-similarity":"max \u2264"};function Ke(e){return oi.find(t=>e.includes(
t))??"ungated"}function ce({comparisons:e,failures:t,accepted:r},s,{cases:o,curves:n}){let i=p=>new Set(p.flatMap(u=>u.hasher===s&&u.kind==="regression"?[u.case]:[])),[a,c]=[i(t),i(r)],m=new Set(e.flatMap(
p=>p.hasher===s?p.cases.map(({id:u})=>u):[])),f=new Map;for(let{points:p,limit:u,required:d}of n)for(let h of p.slice(0,p.findIndex(({value:l})=>l===u)+1))f.set(h.case,Math.max(d,f.get(h.case)??0));return o.
map(p=>{let{id:u,checks:d,matchRate:h}=p,l=d.map(en),g=f.get(u);return g!==void 0&&l.push(en({expect:"match-rate",limit:g,passed:h>=g})),c.has(u)?l.push({outcome:"ungated",text:"regression accepted"}):
m.has(u)&&l.push({outcome:a.has(u)?"fail":"pass",text:"must not regress"}),{...p,outcome:Ke(l.map(({outcome:y})=>y)),limits:[...new Set(l.map(({text:y})=>y))].join(", ")||"not gated"}})}function en({expect:e,
limit:t,passed:r}){return{outcome:r?"pass":"fail",text:`${ii[e]} ${Number((t*100).toPrecision(10))}%`}}function Tt({comparisons:e,failures:t},r,{distinct:s}){return e.some(({hasher:i,falseMatches:a})=>i===
r&&a?.verdict==="worse")&&t.some(({hasher:i,kind:a})=>i===r&&a==="separation")?"fail":s?.outcome??"ungated"}function Et(e,t,{cases:r,curves:s}){let o=new Map;for(let n of r){let i=o.get(n.id);o.set(n.
id,{...i,...n,checks:[...i?.checks??[],...n.checks]})}return ce(e,t,{cases:[...o.values()],curves:s})}function ke(e){let{fixtures:t,hashers:r,failures:s,accepted:o,baseline:n,comparisons:i,caveats:a=[]}=e,c=Object.values(r),m=Math.max(ai(e),s.length),f=Object.entries(r).flatMap(([l,g])=>ce(e,l,g)).filter(
({outcome:l})=>l==="ungated").length,p=new Set(c.flatMap(({cases:l})=>l.map(({id:g})=>g))),u=i.some(({against:l})=>l===void 0),d=[`${v(c.length,"hasher")}, ${v(p.size,"case")}, ${v(t.length,"fixture")}\
.`,n?`${u?"Compared":"Nothing pairs"} with ${n.source}.`:"No baseline.",...f>0?[`${v(f,"result")} measured but not gated.`]:[],...a].join(" "),h=(l,g)=>({outcome:l,headline:g,scope:d,checks:m});return s.
length>0?h("fail",`${s.length} of ${v(m,"check")} failed`):m===0?h("ungated","measured, but nothing was checked"):o.length>0?h("pass",`passed, with ${v(o.length,"failure")} accepted`):h("pass",m===1?"\
the one check passed":`all ${v(m,"check")} passed`)}function ai({hashers:e,comparisons:t,baseline:r,snapshot:s,failures:o,accepted:n}){let i=Object.values(e).flatMap(({cases:p,curves:u,distinct:d,checks:h,
pairs:l})=>[...h,...l,...p.flatMap(({checks:g})=>g),...[...u,d].filter(g=>g?.limit!==void 0)]),a=t.flatMap(({cases:p,overall:u,separation:d,falseMatches:h,compatibility:l})=>[...p,u[0],d??h?.gated,l.required!==
!1]),c=[...o,...n].filter(({kind:p})=>p==="loosened").length,m=i.length+a.filter(Boolean).length+Math.max(c,r?1:0),f=[...Object.values(e).map(({controls:p})=>p),s].filter(Boolean).length;return m>0||o.
length>0?m+f:0}function Pe({metric:e,length:t,threshold:r}){return`${e==="hamming"?v(t,"bit"):`cosine of ${v(t,"value")}`}, matches from ${P(r)}`}function me({distinct:e}){if(!e)return"not measured";let t=e.
outcome==="ungated"?", not gated":"";return`${e.falseMatches.toLocaleString("en-US")} of ${v(e.pairs,"pair")} match, the closest at ${P(e.max)}${t}`}function gr(e){let t=({kind:i,hasher:a=""})=>i!=="loosened"&&Object.hasOwn(e.hashers,a)?a:void 0,r=[...e.baseline?[W("loosened","pass",`Compared with ${e.baseline.source}.`)]:[],...e.snapshot?[W("snap\
shot","pass",e.snapshot.file)]:[]],s=[...Object.entries(e.hashers).map(([i,a])=>({name:i,cases:tn(ci(e,i,a),e,c=>t(c)===i)})),{name:"hashproof",cases:tn(r,e,i=>t(i)===void 0)}].filter(({cases:i})=>i.length>
0),o=s.map(({name:i,cases:a})=>Je("testsuite",{name:i,...rn(a)},a.map(c=>mi(i,c)))),n=s.flatMap(({cases:i})=>i);return`<?xml version="1.0" encoding="UTF-8"?>
${Je("testsuites",{name:"hashproof",...rn(n)},o)}
`}function W(e,t,r=""){return{name:e,outcome:t,detail:r,failures:[],accepted:[]}}function ci(e,t,r){let s=a=>a?"pass":"fail",o=e.comparisons.filter(a=>a.hasher===t),n=o.map(a=>ie(a,e)).join(" "),i=o.some(
({compatibility:a})=>a.required!==!1);return[...Et(e,t,r).map(({id:a,outcome:c,mean:m,min:f,matchRate:p,limits:u})=>W(a,c,`mean ${H(m)}, min ${H(f)}, match rate ${H(p)} (${u})`)),...r.curves.map(a=>W(
a.id,a.outcome,ae(a))),...r.controls?[W("control",r.controls)]:[],W("distinct",r.distinct?.outcome??"ungated",me(r)),...r.checks.map(({expect:a,actual:c,passed:m})=>W(a,s(m),`${c??""}`)),...r.pairs.map(
a=>W(ht(a),s(a.passed),H(a.similarity))),...o.length>0?[W("compatibility",i?"pass":"ungated",n)]:[],...o.some(a=>a.separation??a.falseMatches?.gated)?[W("separation","pass")]:[],...o.some(({overall:a})=>a.
length>0)?[W("regression","pass")]:[]]}function tn(e,t,r){let s=new Map;for(let n of e)Ke([s.get(n.name)?.outcome,n.outcome])===n.outcome&&s.set(n.name,n);let o=n=>{let i=n.check??n.case??n.kind;return s.
get(i)??s.set(i,W(i,"ungated")).get(i)};for(let n of t.accepted.filter(r))o(n).accepted.push(n),n.case===void 0&&(o(n).outcome="ungated");for(let n of t.failures.filter(r))o(n).failures.push(n),o(n).outcome=
"fail";return[...s.values()]}function rn(e){let t=r=>e.filter(s=>s.outcome===r).length;return{tests:e.length,failures:t("fail"),errors:0,skipped:t("ungated")}}function mi(e,{name:t,outcome:r,detail:s,
failures:o,accepted:n}){let i=o.map(({message:m})=>m),a={type:o[0]?.kind??"expectation",message:i[0]??s},c=n.length>0?`Accepted: ${n.map(({message:m})=>m).join(" ")}`:"Not gated.";return Je("testcase",
{classname:e,name:t},[...r==="fail"?[Je("failure",a,i.map(hr))]:[],...r==="ungated"?[Je("skipped",{message:c},[])]:[],...s?[`<system-out>${hr(s)}</system-out>`]:[]])}function Je(e,t,r){let s=[e,...Object.
entries(t).map(([o,n])=>`${o}="${hr(String(n))}"`)].join(" ");return r.length===0?`<${s}/>`:[`<${s}>`,...r,`</${e}>`].join(`
`)}function hr(e){return k(e).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}var kt=e=>`add the label \`hashproof:accept-${e}\` and run the job again, or pass \`--accept ${e}\``,Me={expectation:"Fix the hasher, or change the spec if the new figure is acceptable.",distinct:"Rai\
se the hasher's `threshold`, or group views of one item under `distinct.same`.",control:"Make the hasher's answer depend on the image alone: seed whatever is random, and let a file that it cannot read\
 be an error. Edited copies reach a command as PNG files.",snapshot:"Commit the file that it writes. A pull request is still compared with its base's snapshot.",regression:`If the loss of robustness i\
s meant, ${kt("regression")}.`,separation:`Check the model for a collapse, as after a bad export or quantisation. If it is meant, ${kt("separation")}.`,compatibility:`Stored hashes need a re-index. To\
 accept that, ${kt("compatibility")}.`,loosened:`If the weaker gate is meant, ${kt("loosened")}.`};function pi(e){return e.length}function Pt(e,t){let r=t||{},s=(r.align||[]).concat(),o=r.stringLength||pi,n=[],i=[],a=[],c=[],m=0,f=-1;for(;++f<e.length;){let l=[],g=[],y=-1;for(e[f].length>m&&(m=e[f].
length);++y<e[f].length;){let x=fi(e[f][y]);if(r.alignDelimiters!==!1){let S=o(x);g[y]=S,(c[y]===void 0||S>c[y])&&(c[y]=S)}l.push(x)}i[f]=l,a[f]=g}let p=-1;if(typeof s=="object"&&"length"in s)for(;++p<
m;)n[p]=sn(s[p]);else{let l=sn(s);for(;++p<m;)n[p]=l}p=-1;let u=[],d=[];for(;++p<m;){let l=n[p],g="",y="";l===99?(g=":",y=":"):l===108?g=":":l===114&&(y=":");let x=r.alignDelimiters===!1?1:Math.max(1,
c[p]-g.length-y.length),S=g+"-".repeat(x)+y;r.alignDelimiters!==!1&&(x=g.length+x+y.length,x>c[p]&&(c[p]=x),d[p]=x),u[p]=S}i.splice(1,0,u),a.splice(1,0,d),f=-1;let h=[];for(;++f<i.length;){let l=i[f],
g=a[f],y=r.fillRows===!1?Math.max(1,i[f===1?0:f].length):m;p=-1;let x=[];for(;++p<y;){let S=l[p]||"",$="",O="";if(r.alignDelimiters!==!1){let T=c[p]-(g[p]||0),R=n[p];if(R===114)$=" ".repeat(T);else if(R===
99){let E=T/2;T%2?($=" ".repeat(E+.5),O=" ".repeat(E-.5)):($=" ".repeat(E),O=$)}else O=" ".repeat(T)}r.delimiterStart!==!1&&!p&&x.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&S==="")&&(r.delimiterStart!==
!1||p)&&x.push(" "),r.alignDelimiters!==!1&&x.push($),x.push(S),r.alignDelimiters!==!1&&x.push(O),r.padding!==!1&&x.push(" "),(r.delimiterEnd!==!1||p!==y-1)&&x.push("|")}h.push(r.delimiterEnd===!1?x.join(
"").replace(/ +$/,""):x.join(""))}return h.join(`
`)}function fi(e){return e==null?"":String(e)}function sn(e){let t=typeof e=="string"?e.codePointAt(0):0;return t===67||t===99?99:t===76||t===108?108:t===82||t===114?114:0}function nn(e){return e.split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u).map((t,r)=>r%2===0?{text:t,literal:!1}:{text:t.startsWith("`")?t.slice(1,-1):JSON.parse(t),literal:!0})}var ui=200,li=3e3;function yr(e,t=ui){let r=[...k(e.slice(0,2*t+1))];return r.length>t?`${r.slice(0,t).join("")}\u2026`:r.join("")}function j(e){return/^[^`|<]+$/.test(e)?`\`${yr(e)}\``:wr(e)}function wr(e){
return`<code>${yr(e).replace(/[!-/:-@[-`{-~]/g,t=>`&#${t.charCodeAt(0)};`)}</code>`}function pe(e){return nn(yr(e,li)).map(({text:t,literal:r})=>r?j(t):di(t)).join("")}function di(e){return e.replace(
/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function on(e){let t=(e.match(/`+/g)??[]).reduce((s,o)=>Math.max(s,o.length),2),r="`".repeat(t+1);return`${r}text\

${e}
${r}`}var br={pass:"\u2705",fail:"\u274C",ungated:"\u2796"};function fe(e,t){let r=e.slice(0,t).map(s=>`- ${pe(s)}`);return e.length>t&&r.push(`- \u2026 and ${e.length-t} more, in \`results.json\``),r.join(
`
`)}function Mt(e,t){return{important:e==="fail",cells:[br[e],...t]}}function re(e,t,r){if(t.length===0)return"";let s=new Set(t.toSorted((a,c)=>Number(c.important??0)-Number(a.important??0)).slice(0,r)),
o=t.filter(a=>s.has(a)).map(({cells:a})=>a),n=e.map(a=>a.endsWith(":")?"r":""),i=t.length>r?`

\u2026 and ${v(t.length-r,"more row")}, in \`results.json\`.`:"";return Pt([e.map(a=>a.replace(/:$/,"")),...o],{align:n,alignDelimiters:!1})+i}function Ie(e,t){return t&&`<details><summary>${e}</summa\
ry>

${t}

</details>`}var an=["Hasher","Case","Figure","Change","",""],hi=15;function mn(e,t){let{comparisons:r,baseline:s}=e;if(r.length===0&&!s)return[];let o=[...r.map(f=>ie(f,e)),...s?Ee(s):[]],n=r.flatMap(f=>Te(f).map(
p=>({...p,who:gt(f)}))).sort(dr),i=({id:f,verdict:p})=>p==="same"||f!==void 0&&p==="unclear",a=n.filter(f=>!i(f)).slice(0,hi),c=n.filter(f=>!a.includes(f)),m=c.every(i)?`${v(c.length,"change")} within\
 the tolerance or not conclusive`:v(c.length,"more change");return["### What changed",fe(o,t),re(an,a.map(cn),t),Ie(m,re(an,c.map(cn),t))]}function cn({who:e,id:t,figure:r,text:s,verdict:o,amount:n}){
let i=o==="worse"?`**${te[o]}**`:te[o];return{cells:[pe(e),t===void 0?"overall":j(t),r,s,gi(n??0),i]}}function gi(e){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(e)*50)))}var yi=2,wi=15,bi=40;function pn({hashers:e,comparisons:t},r){return r<wi?[]:Object.entries(e).flatMap(([o,{curves:n}])=>n.flatMap(i=>{let a=t.find(f=>f.hasher===o&&f.curves.some(({id:p,verdict:u})=>p===
i.id&&(u==="worse"||u==="better")));if(!a&&i.outcome!=="fail"||i.points.length<3||i.points.length>bi)return[];let c=i.points.map(f=>a?.cases.find(({id:p})=>p===f.case)?.changes.find(({figure:p})=>p===
"matchRate")?.before),m=c.every(f=>f!==void 0)?{label:a?.against===void 0?"the baseline":j(a.against),rates:c}:{label:"the limit",rates:i.points.map(()=>i.required)};return xi(o,i,m)})).slice(0,yi)}function xi(e,{
id:t,points:r},s){let o=n=>`[${n.map(i=>(i*100).toFixed(1)).join(", ")}]`;return[`${j(e)} along ${j(t)}: the bars are this run, and the line is ${s.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:n})=>`"${n}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${o(r.map(({matchRate:n})=>n))}`,`  line ${o(s.rates)}`,"```"].join(`
`)}function fn(e,t){let r=Ot(e.hashers),[s]=r;if(!s)return[];let o=r.map(([a,{distinct:c}])=>({cells:[j(a),P(c.advice.recall),c.advice.threshold===void 0?"none is strict enough":j(`threshold: ${c.advice.
threshold}`),c.advice.recall===void 0?"":pe(Oe(c.advice)),...[c.auc,c.equalErrorRate,c.averagePrecision].map(P)]})),{advice:n}=s[1].distinct,i=[`Ranked at ${ve(n.target)}. ${Re(n)}`.trim(),re(["Hasher",
"Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"],o,t),fe(r.flatMap(([a,c])=>vt(a,c)),t)];return[fe(r.map(([a,c])=>$e(a,c)),t),Ie("Thresholds and false matches",i.join(`

`))]}function un(e,t){let r=Object.entries(e.hashers).map(([s,o])=>{let n=ce(e,s,o).map(({outcome:f})=>f),i=e.failures.some(f=>f.hasher===s),a=o.checks.length+o.pairs.length>0?"pass":"ungated",c=i?"fail":Ke(
[...n,o.distinct?.outcome,a]),m=o.version===void 0?j(s):`${j(s)} ${j(o.version)}`;return Mt(c,[m,Pe(o),Si(n),me(o)])});return re(["","Hasher","Hash","Cases","Different images"],r,t)}function Si(e){return Object.
entries({fail:"failed",pass:"passed",ungated:"not gated"}).flatMap(([s,o])=>{let n=e.filter(i=>i===s).length;return n>0?[`${n} ${o}`]:[]}).join(", ")||"none"}function ln({hashers:e},t){let r=Object.entries(
e).flatMap(([s,{curves:o}])=>o.map(n=>Mt(n.outcome,[j(s),j(n.id),Rt(n),ae(n)])));return re(["","Hasher","Range","Match rate","Breaking point"],r,t)}function dn(e,t){return Object.entries(e.hashers).slice(
0,t).map(([r,s])=>{let o=ce(e,r,s).map(({id:n,test:i,mean:a,min:c,matchRate:m,outcome:f,limits:p})=>Mt(f,[i===void 0?"":j(i),j(n),...[a,c,m].map(P),p]));return Ie(`${wr(r)}: ${v(o.length,"case")}`,re(
["","Test","Case","Mean:","Min:","Match rate:","Expected"],o,t))})}function xr(e,t=Number.POSITIVE_INFINITY){let r=hn(e,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(r)>t&&s>0;)s=Math.floor(s*.7),r=hn(e,s);return r}function Qp(e){return`## \u26A0\uFE0F hashproof co\
uld not run

${on(e.slice(0,8e3))}
`}function hn(e,t){let{outcome:r,headline:s,scope:o}=ke(e);return`${[`## ${br[r]} hashproof: ${s}`,pe(o),...$i(e,t),...mn(e,t),...pn(e,t),un(e,t),ln(e,t),...fn(e,t),fe(e.notices,Math.min(t,20)),...dn(
e,t)].filter(Boolean).join(`

`)}
`}function $i({failures:e,accepted:t},r){let s=n=>fe(n.map(({message:i})=>i),Math.min(r,10));return[...[...new Set(e.map(({kind:n})=>n))].flatMap(n=>[`### Failed: ${n}`,s(e.filter(i=>i.kind===n)),Me[n]]),
...t.length>0?["### Accepted",s(t)]:[]]}var bn=Be(wn(),1);function Ti(e,t=!1){let{bold:r,dim:s,green:o,red:n,yellow:i}=bn.default.createColors(t),a={pass:o("\u2713"),fail:n("\u2717"),ungated:s("\u2013")},c=[];for(let[h,l]of Object.entries(e.hashers)){let g=l.
cases.reduce((S,{id:$})=>Math.max(S,$.length),16),y=(S,$,O)=>`  ${S} ${k($).padEnd(g)}  ${O}`,x=S=>S.map($=>$.padStart(6)).join("  ");c.push(`${r(k([h,l.version??[]].flat().join(" ")))} ${s(`(${Pe(l)}\
)`)}`),l.cases.length>0&&c.push(s(y(" ","",x(["mean","min","match"]))));for(let{id:S,mean:$,min:O,matchRate:T,outcome:R,limits:E}of ce(e,h,l))c.push(y(a[R],S,`${x([$,O,T].map(P))}  ${s(E)}`));for(let S of l.
curves)c.push(y(a[S.outcome],S.id,`${Rt(S)}  ${ae(S)}`));c.push(y(a[Tt(e,h,l)],"different images",me(l)),"")}for(let[h,l]of Ot(e.hashers)){let{advice:g}=l.distinct;if(c.push(k($e(h,l))),g.threshold===
void 0||g.recall===void 0)continue;let y=`matches ${P(g.recall)} of copies and would miss ${Oe(g)}`;c.push(s(k(`  For ${ve(g.target)}, \`threshold: ${g.threshold}\` ${y}. ${Re(g)}`).trimEnd()))}c.at(-1)&&
c.push("");for(let h of e.comparisons){let l=Te(h).filter(({id:g,verdict:y})=>g===void 0||y!=="unclear");c.push(k(ie(h,e)));for(let{id:g="overall",figure:y,text:x,verdict:S}of l)c.push(`  ${k(g)}, ${y}\
: ${x} ${(S==="worse"?n:s)(te[S])}`)}c.at(-1)&&c.push("");let m=e.baseline?Ee(e.baseline):[];for(let h of[...m,...e.notices])c.push(`${i("note")} ${k(h)}`);for(let{message:h}of e.accepted)c.push(`${i(
"accepted")} ${k(h)}`);for(let{message:h}of e.failures)c.push(`${a.fail} ${k(h)}`);for(let h of new Set(e.failures.map(({kind:l})=>l)))c.push(s(Me[h]));c.at(-1)&&c.push("");let{outcome:f,headline:p,scope:u}=ke(
e),d={pass:o("PASS"),fail:n("FAIL"),ungated:i("UNCHECKED")}[f];return`${[...c,`${r(d)}: ${p}. ${k(u)}`].join(`
`)}
`}function Ei(e){return e.length===0?`The history is empty.
`:[...new Set(e.flatMap(({hashers:r})=>Object.keys(r)))].map(r=>`${k(r)}

${Pi(e,r)}
`).join(`
`)}var ki=["mean","matchRate","differentMean","falseMatchRate"];function $r(e,t){let r=[],s=({hashers:o,status:n})=>JSON.stringify([o[t].fingerprint,o[t].version,n]);for(let o of e.filter(({hashers:n})=>Object.
hasOwn(n,t))){let n=r.at(-1);n&&s(n[0])===s(o)?n.push(o):r.push([o])}return r}function Pi(e,t){let r=$r(e,t),s=r.map((n,i)=>{let{date:a,commit:c="",status:m}=n[0],f=n.at(-1).hashers[t],p=r.slice(0,i).
findLast(([d])=>d.status==="pass")?.at(-1)?.hashers[t],u=ki.map(d=>{let[h,l]=[f[d],p?.[d]];return h===void 0?"":H(h)+(l===void 0||H(l)===H(h)?"":h>l?" \u25B2":" \u25BC")});return[a.slice(0,10),c.slice(
0,7),f.version??"",f.fingerprint.slice(0,8),`${n.length}`,m,...u].map(k)});return Pt([["Since","Commit","Version","Model","Runs","Status","Copies","Match rate","Different","False matches"],...s])}import{randomUUID as Jc}from"node:crypto";import{lstatSync as zc,rmSync as Yc}from"node:fs";import{mkdir as Xc,readFile as Qc,writeFile as Vo}from"node:fs/promises";import{basename as Zc,dirname as em,
extname as tm,join as ts,resolve as rm}from"node:path";import{fileURLToPath as sm}from"node:url";function jt(e){let t=e.flatMap(r=>r.split(/[\s,]+/)).filter(Boolean);return[...new Set(t)].map(r=>{let s=Ue.find(o=>o===r);if(!s)throw new b(`Cannot accept ${w(r)}. ${Fs(r,Ue)}`);return s})}import{statSync as ji}from"node:fs";import{readFile as Hi}from"node:fs/promises";function xn({decode:e,maxSize:t,seed:r,folder:s},o,{cache:n=!0,...i}){let a=n?Ws(`thumbnails ${Vs()} ${e} ${t}`):void 0,c=new Map,m=h=>c.get(h)??c.set(h,a?.read(h)??new Map).get(h),f=new Set,p=new Set,
u,d=({sha256:h},{key:l,cacheable:g},y)=>{m(h).set(l,y),g?f.add(h):p.add(l)};return{wants:({path:h,sha256:l},{key:g})=>o.has(h)&&!m(l).has(g),keep:d,adopt(h){u=Promise.resolve(h)},async take(h,l){let{file:g,
path:y,sha256:x}=h,S=m(x),$=l.filter(({key:O})=>!S.has(O));if($.length>0){u??=Cs([],i);let O=await u,T=$.map(({steps:E})=>E),R=await O.run("thumbnails",{input:g,name:y,decode:e,maxSize:t,seed:r,folder:s,
chains:T});if("unreadable"in R||R.sha256!==x)throw new b(`${w(y)} changed during the run.`);for(let[E,A]of $.entries())d(h,A,{...R.thumbnails[E],...!A.cacheable&&{preview:!0}})}return l.map(({key:O})=>S.
get(O))},async close(){let h=u?.then(({close:l})=>l(),()=>{});for(let l of f)a?.write(l,new Map([...m(l)].filter(([g])=>!p.has(g))));await h}}}var Ce=e=>JSON.stringify([e.path,e.case]);var Mi=100,Ii=700,Ci=.3;function vr(e,t){return Gs(e,Math.max(1,Math.floor(Mi/(t+1))))}function J(e,t,r=Number.POSITIVE_INFINITY){return e.flatMap(s=>s.slice(t,r).map(({shots:o},n)=>({shots:o,rank:n}))).
sort((s,o)=>s.rank-o.rank).map(({shots:s})=>s)}function Sn(e,t,r){let{hashers:s,cases:o,gridFixtures:n}=e,i=e.failures.map(({failures:y})=>y[0].evidence),a=e.failures.flatMap(({failures:y})=>y.map(x=>x.
evidence)),c=s.flatMap(({cells:y})=>y.map(x=>x.worst)),m=s.flatMap(({distinct:y,listed:x})=>[y?.closest??[],x]),f=s.map(({distinct:y})=>y?.strays??[]),p=y=>[{path:y},...o.map(({id:x})=>({path:y,case:x}))],
u=vr(n,o.length),d=new Map,h=0,l=(y,x=Number.POSITIVE_INFINITY)=>{for(let S of y){let $=S.filter(T=>!d.has(Ce(T))&&t(T)!==void 0),O=he($.map(T=>u.includes(T.path)?0:t(T)));if(!(O>0&&h+O>x||d.size+$.length>
Ii)){h+=O;for(let T of $)d.set(Ce(T),T)}}};l(J(i,0,1)),l(J(a,0,1),r),l(u.flatMap(p).map(y=>[y])),l([...J(a,1),...J(m,0,2),...J(c,0,1)],r);let g=r*Ci;return l([...J(m,2,4),...J(c,1,3)],g),l([...J(m,4,10),
...J(f,0,3),...J(c,3,6)],g),l([...n.map(p),...J([...m,...f,...c],0)],g),[...d.values()]}var Fi=.035,Ai=6e6,Bi=25e3;function Ht(e,t,r){let s=xt(t.filter(({sampled:n})=>n).map(({path:n})=>n)),o=vr(s,new Set(e.cases.map(({id:n})=>n)).size);return{spec:e,images:t,studio:xn(e,new Set(o),r)}}var je=e=>({
byShot:{},notes:[`No pictures: ${e}`]});async function Or(e,t,r){let{sitters:s,notes:o}=await Li(t,r),n=await Ni(t,r.spec),i=e.cases.map(({id:h})=>h).filter(h=>!n.has(h));i.length>0&&o.push(`Not pictu\
red, as the spec no longer makes the same edit: ${v(i.length,"case")} (${F(i)}).`);let a=he(t.fixtures.map(({path:h})=>s.get(h)?.bytes??0))*n.size,c=r.unhurried?Number.POSITIVE_INFINITY:Math.max(Ai,a*
Fi),f=Sn(e,({path:h,case:l=""})=>n.has(l)&&s.has(h)?s.get(h).bytes+Bi:void 0,c),p=new Map,u=[];await Promise.all([...new Set(f.map(({path:h})=>h))].map(async h=>{let l=f.filter(x=>x.path===h),g=s.get(
h),y=await r.studio.take(g,l.map(x=>n.get(x.case??""))).catch(x=>{u.push(B(x))});for(let[x,{jpeg:S,...$}]of(y??[]).entries()){let O=Buffer.from(S).toString("base64");p.set(Ce(l[x]),{data:O,...$,...g.unchecked&&
{preview:!0}})}})),u.length>0&&o.push(`Could not picture ${v(u.length,"image")}. ${u.sort()[0]}`);let d=f.map(Ce).filter(h=>p.has(h));return{byShot:Object.fromEntries(d.map(h=>[h,p.get(h)])),notes:o}}
async function Ni({hashers:e},t){let r=t.cases.map(i=>({...i,hashers:[]})),{variants:s}=await Ks({...t,hashers:[],cases:r}),o=new Map(Object.values(e).flatMap(({cases:i})=>i.map(({id:a,signature:c})=>[
a,c]))),n=s.filter(({id:i,signature:a})=>i===""||o.get(i)===a);return new Map(n.map(i=>[i.id,i]))}async function Li({fixtures:e},{images:t,digests:r}){let s=new Map(e.map(({path:c,sha256:m})=>[c,m])),
o=new Map,n=new Set;for(let{path:c,file:m}of t){let f=ji(m,{throwIfNoEntry:!1})?.size,p=r?r.get(c):await _i(m);f===void 0||p===void 0||(p!==(s.get(c)??p)?n.add(c):o.set(c,{path:c,file:m,sha256:p,bytes:f,
unchecked:!r&&!s.has(c)}))}let i=[...s.keys()].filter(c=>!o.has(c)&&!n.has(c)),a=Object.entries({"changed since the run":[...n],"not at hand":i}).flatMap(([c,m])=>m.length>0?[`Not pictured, as ${c}: ${v(
m.length,"fixture")} (${F(m)}).`]:[]);return{sitters:o,notes:a}}function _i(e){return Hi(e).then(D,()=>{})}var vn=1,Di=`# hashproof snapshot, format ${vn}. \`hashproof run --update\` writes it; do not edit it by hand.`,Ui=/^# hashproof snapshot, format (\d+)\b/m,$n={case:z({hasher:I(),id:I(),signature:I()}),
hash:z({hasher:I(),fixture:I(),hash:I(),copies:nr(ne()),orientations:U(nr(I())),sha256:I()}),hasher:z({name:I(),version:U(I()),fingerprint:U(I()),metric:pt(["hamming","cosine"]),length:ft({minimum:1}),
threshold:ne(),distinct:U(z({pairs:ft(),falseMatches:ft(),rateLowerBound:ne(),rateUpperBound:ne()}))}),key:z({kind:ut("secret")}),rule:ms,sealed:z({hasher:I(),fixture:U(I()),line:I()})},Rr=()=>({case:[],
hash:[],hasher:[],key:[],rule:[],sealed:[]}),Tr=(e,t)=>`${e} ${JSON.stringify(t)}`;function On(e){let t=Object.entries(e).flatMap(([r,s])=>s.map(o=>Tr(r,o)));return`${[Di,...t.sort()].join(`
`)}
`}var q=class extends b{constructor(t,r){super(`The snapshot ${w(t)} is damaged: ${r}. \`hashproof run --update\` writes it again.`)}};function ze(e,t){let r=Ui.exec(e)?.[1];if(!e.trim())throw new q(t,
"it is empty");if(!r)throw new b(`${w(t)} is not a hashproof snapshot. Give \`snapshot\` another name.`);if(Number(r)>vn)throw new b(`The snapshot ${w(t)} has format ${r}, from a newer hashproof. Upgr\
ade hashproof.`);return Er(e.split(`
`),t)}function Er(e,t){let r=Rr();for(let[s,o]of e.map(n=>n.trim()).entries()){if(o===""||o.startsWith("#"))continue;if(o.startsWith("<<<<<<<"))throw new q(t,`line ${s+1} starts a merge conflict`);let n=o.
split(" ",1)[0],i=Object.hasOwn($n,n)?Gi(o.slice(n.length)):void 0;if(i===void 0||us($n[n],i))throw new q(t,`line ${s+1} is not one that hashproof writes`);r[n].push(i)}return r}function Gi(e){try{return JSON.
parse(e)}catch{return}}var Tn=(e,t)=>e.id<t.id?-1:1,Rn=e=>Number(e.toPrecision(6));function Ye({fixtures:e,hashers:t,gate:r}){let s={...Rr(),rule:r.map(({line:o,...n})=>n)};for(let[o,n]of Object.entries(t)){let{version:i,metric:a,
length:c,threshold:m,originals:f,orientations:p,distinct:u}=n,d=[...new Map(n.cases.map(l=>[l.id,l])).values()].sort(Tn),h=l=>a==="hamming"?Math.round((1-l)*c):l;s.hasher.push({name:o,version:i,fingerprint:n.
controls?void 0:n.fingerprint,metric:a,length:c,threshold:m,distinct:u&&{pairs:u.pairs,falseMatches:u.falseMatches,rateLowerBound:Rn(u.rateLowerBound),rateUpperBound:Rn(u.rateUpperBound)}});for(let{id:l,
signature:g}of d)s.case.push({hasher:o,id:l,signature:g});for(let[l,{path:g,sha256:y}]of e.entries()){let x=d.map(({similarities:O})=>h(O[l])),[S,$]=[f[l],p?.[l]];s.hash.push({hasher:o,fixture:g,hash:S,
copies:x,orientations:$,sha256:y})}}return s}function Xe(e,t){let r=qs(e.hash,({hasher:n})=>n),s=[...new Map(e.hash.map(({fixture:n,sha256:i})=>[i,{path:n,sha256:i}])).values()];if(e.hasher.length===0||
r.size!==e.hasher.length)throw new q(t,"its hashes do not fit its hashers");let o=e.hasher.map(({name:n,...i})=>{let a=e.case.filter(d=>d.hasher===n).sort(Tn),c=new Map(r.get(n)?.map(d=>[d.sha256,d])),
m=s.flatMap(({sha256:d})=>c.get(d)??[]),f=d=>i.metric==="hamming"?cs(d,i.length):d,p={...i,fingerprint:i.fingerprint??"",originals:m.map(({hash:d})=>d),orientations:m.map(({orientations:d=[]})=>d),cases:a.
map((d,h)=>({...d,similarities:m.map(({copies:l})=>f(l[h]))}))};if(!(m.length===s.length&&m.every(({copies:d})=>d.length===a.length))||!ds(p))throw new q(t,`the lines of ${w(n)} do not fit`);return[n,
p]});return{fixtures:s,hashers:Object.fromEntries(o),gate:e.rule}}import{basename as Vi}from"node:path";var Ft="(private)",En=/"(?:[^"\\\n]|\\.)*"/g,kr=String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`,Wi=new RegExp(String.raw`(?<=")[^"\n]*${kr}(?=")|(?<=')[^'\n]*${kr}(?=')|(?<![^\s"'])[^\s"']+${kr}\b`,
"gi"),qi=/(?<=", row \d+: ).*/g,Ki=/^"(a|b|expect|match|differ)"$/;function Pr(e,t){let r=[...new Set(t)],s=String(r.length).length;return new Map(r.map((o,n)=>[o,`${e}-${String(n+1).padStart(s,"0")}`]))}
var Mr=e=>e.map(({path:t})=>t),Ji=e=>e.flatMap(({category:t})=>t||[]).sort();function Qe(e){let t=Pr("fixture",Mr(e)),r=Pr("category",Ji(e));return e.map(s=>({...s,path:t.get(s.path),...s.category?{category:r.
get(s.category)}:{}}))}function He(e,t=r=>!0){let r=Pr("base-fixture",Mr(e.filter(t)));return e.map(s=>({...s,path:r.get(s.path)??s.path}))}function kn(e){let{base:t}=e,r=e.notices.map(o=>o.replace(En,
Ft));if(!t)return{...e,notices:r};if("live"in t)return{...e,notices:r,base:{live:{...t.live,fixtures:He(t.live.fixtures)}}};if("sealed"in t)return{...e,notices:r};let s={...t.stored,fixtures:He(t.stored.
fixtures)};return{...e,notices:r,base:{...t,stored:s}}}function Ir(e,t,r=""){let s=B(e),o=s.replace(Os,""),n=Mr(Qe(t)),a=t.flatMap(({file:c,path:m},f)=>[c,w(c).slice(1,-1),m,Vi(c)].map(p=>({name:p,alias:n[f]}))).
filter(({name:c})=>o.includes(c)).sort((c,m)=>m.name.length-c.name.length);for(let{name:c,alias:m}of a)o=o.replaceAll(c,m);return o=o.replace(Wi,c=>r.includes(c)?c:Ft),o=o.replace(qi,c=>c.replace(En,m=>Ki.
test(m)?m:Ft)),t.length>0&&(o=o.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi,Ft)),o===s?e:new b(`${o}
The run is private. For the whole message, run it with --no-private.`)}import{createCipheriv as zi,createDecipheriv as Yi,createHmac as Xi,hkdfSync as Qi}from"node:crypto";import{readFile as Zi}from"node:fs/promises";var Pn=16,jr=12,Cr=16,Fe="HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";function ue({privateKey:e}){let t=(e||process.env.HASHPROOF_PRIVATE_KEY)?.trim()||void 0;if(t&&t.length<Pn)throw new b(
`The private key needs at least ${Pn} characters. Make one with \`openssl rand -hex 32\`.`);return t}async function Ae(e){let t=[];for(let{file:r}of e){let s=await Zi(r).catch(()=>"");t.push(D(s))}return t}
function ge(e,t){let r=D([...new Set(t)].sort().join());return e?[e,r]:[r]}var Hr=(e,t)=>Buffer.from(Qi("sha256",e,"hashproof",t,32));function Ze(e,t){let r=Xi("sha256",Hr(e,"nonce")).update(t).digest().
subarray(0,jr),s=zi("aes-256-gcm",Hr(e,"cipher"),r);return Buffer.concat([r,s.update(t),s.final(),s.getAuthTag()])}function et(e,t){for(let r of e)try{let s=Yi("aes-256-gcm",Hr(r,"cipher"),t.subarray(
0,jr),{authTagLength:Cr});return s.setAuthTag(t.subarray(-Cr)),Buffer.concat([s.update(t.subarray(jr,-Cr)),s.final()])}catch{}}var ea=["originals","orientations","samples"];function Fr(e,t){return Object.fromEntries(Object.entries(e).map(([r,s])=>[r,t(s,r)]))}function Mn(e,t){let r=(o,n)=>Object.fromEntries(Object.entries(o).
filter(([i])=>ea.includes(i)===n)),s={digests:e.fixtures.map(({sha256:o})=>o),pairs:e.gate.filter(({key:o})=>o==="pairs"),hashers:Fr(e.hashers,o=>r(o,!0))};return{...e,fixtures:e.fixtures.map(o=>({...o,
sha256:""})),hashers:Fr(e.hashers,o=>({...r(o,!1),originals:[],samples:[]})),gate:e.gate.filter(({key:o})=>o!=="pairs"),private:!0,sealed:Ze(t,Buffer.from(JSON.stringify(s))).toString("base64")}}function In({
hash:e,rule:t,...r},s){let[o="",n]=s,i=(m,f)=>Ze(o,Buffer.from(Tr(m,f))).toString("base64"),a=t.filter(m=>m.key==="pairs"),c=[...e.map(m=>({hasher:m.hasher,fixture:m.fixture,line:i("hash",m)})),...a.map(
m=>({hasher:m.hasher,line:i("rule",m)}))];return{...r,key:n?[{kind:"secret"}]:[],hash:[],rule:t.filter(m=>m.key!=="pairs"),sealed:c}}function tt({name:e,text:t},r){let s=ze(t,e),o=s.sealed.flatMap(({line:a})=>et(
r,Buffer.from(a,"base64"))?.toString()??[]);if(o.length<s.sealed.length)return;let{hash:n,rule:i}=Er(o,e);return{...s,hash:[...s.hash,...n],rule:[...s.rule,...i],sealed:[]}}function ta({private:e,sealed:t="",
...r},s,o){let n=et(s,Buffer.from(t,"base64"));if(!n)return;let{digests:i,pairs:a=[],hashers:c}=JSON.parse(n.toString()),m={...r,gate:[...r.gate,...a],fixtures:r.fixtures.map((f,p)=>({...f,sha256:i[p]??
""})),hashers:Fr(r.hashers,(f,p)=>({...f,...c[p]}))};return ls(m,o)}function At({spec:e,base:t,snapshot:r,sealsSnapshot:s}){return!!(e.private||r?.sealed||s||t&&"sealed"in t)}function Bt(e,t,r){let{base:s,
...o}=e;if(!s||!("sealed"in s))return e;let{sealed:n,...i}=s,a="snapshot"in n&&tt(n.snapshot,t),c="results"in n?ta(n.results,t,s.source):a&&Xe(a,n.snapshot.name);if(c)return{...e,base:{...i,stored:{...c,
fixtures:He(c.fixtures)}}};let m=`The baseline (${s.source}) is private, and was sealed with other fixtures or another key`;if(s.isTodaysSnapshot||r.includes("loosened"))return{...o,notices:[...e.notices,
`${m}, so nothing was compared with it.`]};throw new b(`${m}, so nothing can be compared with it. To start again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${Fe}\
 for every run.`)}import{rmSync as ra}from"node:fs";import{mkdtemp as sa}from"node:fs/promises";import{tmpdir as na}from"node:os";import{join as oa}from"node:path";async function Nt(e){let t=[];try{return await e(async()=>{let r=await sa(oa(na(),"hashproof-")),s=()=>ra(r,{recursive:!0,force:!0,maxRetries:3});return t.push(yt(s),s),r})}finally{for(let r of t)r()}}import{mkdir as jc}from"node:fs/promises";import{join as lc,relative as dc}from"node:path";import{existsSync as no,readFileSync as cc,realpathSync as mc}from"node:fs";import{sep as pc}from"node:path";var Ar=Be(bt(),1);var Br=`A snapshot needs no build of the base. In a change of its own, add this line to the spec, run \`hashproof run --update\`, and commit the file that it writes:

snapshot: hashproof.lock
`,Lt="You can also build the base yourself and pass its folder with --against DIR, or compare with stored results with --baseline FILE. In the Action, both are the `baseline` input.";function Cn(e,t){
return[...e.setup?[]:[ia(e,t)],Br,Lt].join(`
`)}function ia(e,t){let r=e.hashers.map(i=>({hasher:i,...V.get(i.type).baseRule?.suggestSetup?.(Ge(i,t))})),s=[...new Set(r.flatMap(i=>i.lines??[]))];if(s.length===0)return"To prepare each side in its\
 own tree, list the shell lines that build or fetch the hasher under `setup` in the spec.";let o=r.flatMap(({hasher:i,command:a})=>{if(!a||`${a}`==`${i.options.command}`)return[];let c=(0,Ar.stringify)(
a,{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0});return[`Then give hasher ${w(i.name)} this command:

command: ${c}`]});return[`To build each side in its own tree, add these lines to the spec:

${(0,Ar.stringify)({setup:s},{lineWidth:0})}`,...o].join(`
`)}import{cpSync as pa,existsSync as Ln,mkdirSync as fa,realpathSync as ua}from"node:fs";import{basename as Nn,dirname as la,join as nt}from"node:path";import{realpathSync as Hn}from"node:fs";import{join as rt}from"node:path";var aa=/\.(md|mdx|rst|adoc)$|(^|\/)((readme|licen[cs]e|copying|notice|changelog|changes|authors|contributing)(\.txt)?|codeowners|citation\.cff|\.gitignore|\.editorconfig|\.mailmap)$|^docs?\/.*\.(png|jpe?g|gif|svg|webp|html|css)$/i,
ca=/^\.github\/(?!actions\/).*\.ya?ml$/,ma=["**/.git/**","**/.git","**/node_modules/**","**/site-packages/**","**/__pycache__/**"],jn=100,Nr=e=>e.split("\0").filter(Boolean);function Fn(e,t){return new Map(
Nr(e).map(r=>[r.slice(r.indexOf("	")+1),r.split(/\s/)[t]]))}async function _t(e,t){return Fn(await e.run(["ls-tree","-r","-z","--full-tree",t]),2)}async function Lr(e){let[t,r]=await Promise.all([e.run(
["ls-files","--stage","-z"]),e.run(["ls-files","--modified","-z"])]),s=Fn(t,1),o=Nr(r);for(let i of o)s.set(i,"modified");let n=o.filter(i=>Z(rt(e.cwd,i)));for(let i=0;i<n.length;i+=jn){let a=n.slice(
i,i+jn),c=(await e.run(["hash-object","--",...a])).split(`
`);for(let[m,f]of a.entries())s.set(f,c[m])}return s}async function _r(e,t){let r=Nr(await(await G(e)).ask(["ls-files","-z"])??""),s=r.length>0?r:await ee("**",{cwd:e,dot:!0,ignore:ma}),o=i=>Ve.test(i)||
M(e,t)&&M(t,i),n=s.filter(i=>!o(rt(e,i))&&Z(rt(e,i)));return new Map(n.map(i=>[i,xe(rt(e,i))]))}function An(e,t){return[...new Set([...e.keys(),...t.keys()])].filter(r=>e.get(r)!==t.get(r)).sort()}function st(e,t,r,s){
let o=Hn.native(t.folder),n=u=>_(s,L(o,u)),i=u=>new Set(u.flatMap(d=>xs(o,d)).map(n)),a=i(V.get(e.type).excludes?.(e.options)??[]),c=i(Es(e).filter(u=>M(s,L(o,u)))),m=[t.file,...r.map(({file:u})=>u)].
map(u=>n(_(t.folder,u))),f=new Set([...m,...t.snapshot?[n(t.snapshot.file)]:[]]),p=u=>Ve.test(u)&&!Z(rt(s,u));return u=>!a.has(u)&&(c.has(u)||!(f.has(u)||aa.test(u)||ca.test(u)||p(u)))}function Dr(e,t,r,s={}){
let o=[...e].filter(([n])=>t(n)).map(n=>n.join(" "));return D(JSON.stringify([o.sort(),[r,s]]))}async function Bn(e,t){let r=({type:i,options:a})=>V.get(i).ownCode&&V.get(i).cacheable?.(a)!==!1;if(!e.
hashers.some(r))return e.hashers;let s=await(await G(e.folder)).ask(["rev-parse","--show-toplevel"]),o=Hn.native(s||e.folder),n=s?await Lr(await G(o)):new Map;return e.hashers.map(i=>r(i)?{...i,sources:Dr(
n,st(i,e,t,o),e.setup?.lines)}:i)}var da=/(^|\/)(src|lib)\//,ha=/(^|\/)(dist|build|out|target|bin|node_modules|site-packages)\/|\.jar$/;async function _n(e,t,r){let{git:s,id:o}=r.commit,n=la(r.specFile),i=[...(await _t(s,o)).keys()].filter(
l=>!Ve.test(l)),a=l=>{if(V.get(l.type).ownCode)return i.some(st(l,e,t,r.todayRoot));let g=Ts(l).map(({path:y})=>L(n,y));return g.length>0&&g.every(y=>M(r.root,y)&&Ln(y))},c=e.hashers.filter(a);if(c.length===
0)return;let f=[...c.flatMap(({type:l,options:g})=>V.get(l).wrapper?.(g)??[]),...e.setup?.lines.flatMap(l=>l.split(/[\s"'=;&|]+/)).filter(Boolean)??[]].map(l=>L(ua.native(e.folder),l)),p=f.filter(l=>Z(
nt(l,"main.go"))),u=await ga([...f,...p.flatMap(l=>ct("*.go",{cwd:l,absolute:!0}))],r,i);fa(n,{recursive:!0});let d=l=>c.some(g=>g.name===l);return{spec:{...e,folder:n,hashers:c.map(({version:l,sources:g,
...y})=>({...y,folder:n})),cases:e.cases.map(l=>({...l,hashers:l.hashers.filter(d)}))},files:u}}async function ga(e,{root:t,todayRoot:r,commit:s},o){let{git:n,id:i}=s,a=[...new Set(e)].filter(g=>M(r,g)&&
Z(g)).map(g=>_(r,g)).filter(g=>!Ln(nt(t,g))),c=async(...g)=>new Set((await n.run(g)).split("\0")),m=await c("diff","-z","-M","--name-only","--diff-filter=R",i,"--"),f=await c("ls-files","-z"),p=new Set(
o.map(g=>Nn(g))),{main:u,exports:d}=Ss(nt(r,"package.json")),h=g=>da.test(g)||p.has(Nn(g))&&ar.test(g)&&!g.endsWith(".go")||JSON.stringify([u,d]).replaceAll('"./','"').includes(`"${g}"`),l=[];for(let g of a.
filter(y=>!m.has(y)&&!h(y))){let y=ar.test(g)&&!ha.test(g)&&!await n.ask(["check-ignore","--",g]);!f.has(g)&&!y||(pa(nt(r,g),nt(t,g)),l.push(g))}return l}import{execFileSync as ya}from"node:child_process";import{closeSync as wa,copyFileSync as Dn,existsSync as ba,openSync as xa,readFileSync as Sa,renameSync as $a,writeFileSync as Ur}from"node:fs";import{
mkdir as va}from"node:fs/promises";import{join as Q,resolve as Oa}from"node:path";async function Un(e,t){let r=d=>e.ask(["rev-parse","--verify","--quiet","--end-of-options",`${d}^{commit}`]),s=await r(t);if(s)return s;let[,o="",n=""]=/^(.*?)((?:[~^]\d*)*)$/.exec(t)??[],i=(await e.run(
["remote"])).split(`
`).filter(Boolean),a=i.find(d=>o.startsWith(`${d}/`)),c=a??(i.includes("origin")?"origin":i[0]);if(!c)throw new b("it is neither a folder with the spec nor a commit of this repository");let m=[...n.matchAll(
/([~^])(\d*)/g)].reduce((d,[,h,l])=>d+(h==="~"&&l?Number(l):1),0),f=await e.run(["rev-parse","--is-shallow-repository"])==="true"?[`--depth=${m+1}`]:[],p=await r(o)??(a?o.slice(a.length+1):o);if(/^[+^-]|[:*]/.
test(p)||!p)throw new b("it does not name a commit");await e.run(["fetch","--quiet","--no-tags","--no-recurse-submodules","--refmap=",...f,"--",c,p]);let u=await r(`FETCH_HEAD${n}`);if(!u)throw new b(
`${w(c)} has no such commit`);return u}async function Gn(e,t,r){if(await e.run(["ls-tree","--full-tree",t,"--",r],{GIT_LITERAL_PATHSPECS:"1"}))return r;if(await e.ask(["check-ignore","--",r]))throw new b(
"git ignores the spec, so no commit has it.");let s=async i=>(await e.ask(["diff-tree","-r","-z","-M","--name-status",`--diff-filter=${i}`,t,"HEAD"]))?.split("\0")??[],o=await s("R"),n=o.find((i,a)=>a%
3===1&&o[a+1]===r);if(n)return n;for(let i of(await s("D")).filter(a=>/\.ya?ml$/i.test(a))){let a=await e.run(["cat-file","blob",`${t}:${i}`]);if(/\bfixtures"?:/.test(a)&&/\bhashers"?:/.test(a))return i}}
async function Vn(e,t,r){let s=Q(r,"tree");await va(s);let o=zs({"core.splitIndex":"false","core.fsmonitor":"false","filter.lfs.process":"","filter.lfs.smudge":"","filter.lfs.required":"false"});return await e.
run([...o,"--work-tree",s,"read-tree","--reset","-u","--no-recurse-submodules",t],{GIT_INDEX_FILE:Q(r,"index")}),s}async function Wn(e,t,r){let s=await G(Q(r,"tree")),o=Q(s.cwd,".git"),[n,i]=(await e.
run(["rev-parse","--show-object-format","--git-common-dir"])).split(`
`),a=f=>Oa(e.cwd,i,f);await s.run(["init","--quiet","--template=",`--object-format=${n}`]),Ur(Q(o,"objects/info/alternates"),`${a("objects")}
`),ba(a("shallow"))&&Dn(a("shallow"),Q(o,"shallow"));let c=await e.run(["for-each-ref","--format=%(objectname) %(refname)","refs/tags"]);c&&Ur(Q(o,"packed-refs"),`${c}
`),Ur(Q(o,"HEAD"),`${t}
`),Dn(Q(r,"index"),Q(o,"index"));let m=await e.ask(["remote","get-url","origin"]);m&&await s.run(["remote","add","--","origin",m])}function Dt(e,t,r){let s=_(t,r),o=xa(`${r}.content`,"w",493);try{let{
GIT_LFS_SKIP_SMUDGE:n,...i}=e.env;ya("git",["lfs","smudge","--",s],{cwd:e.cwd,env:i,input:Sa(r),stdio:["pipe",o,"pipe"]})}catch(n){throw new b(`Git LFS could not fetch ${w(s)}: ${B(n).trim()}`)}finally{
wa(o)}$a(`${r}.content`,r)}import{existsSync as Ra}from"node:fs";import{resolve as Ta}from"node:path";async function qn(e,t,r){let s=await e.findFixtures().then(n=>[n],n=>n instanceof We?Promise.all([t,e.folder].map(e.findFixtures)):Promise.reject(n));return{fixtures:[...new Map(s.flatMap(({fixtures:n})=>n.
map(i=>[i.path,i]))).values()].map(({path:n,file:i})=>{let a=[i,Ta(t,n)].find(Ra);return{path:n,sha256:a?xe(a):"",untracked:!(r&&M(r,i))}}),coverage:St(e,s[0])}}import{realpathSync as Ya}from"node:fs";import{join as Xa}from"node:path";import{spawn as Ea}from"node:child_process";import{randomUUID as ka}from"node:crypto";import{once as Kn}from"node:events";import{existsSync as Pa}from"node:fs";import{createInterface as Ma}from"node:readline";
import{setTimeout as Ia}from"node:timers/promises";var Ca="exec 3<&0; ( (read -r _ <&3 || kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-",ja=`${cr?Ca:""}
exec </dev/null 2>&1
hashproof_folder=$PWD
for hashproof_line do cd "$hashproof_folder"; printf '\\n%s\\n' "$0"; eval "$hashproof_line"; done`;async function Ut(e,{folder:t,seconds:r,label:s,env:o,log:n}){if(e.length===0)return;let{forkOptions:i,
adopt:a,end:c}=Is(!0),m=`setup-${ka().slice(0,8)}`,[f,...p]=cr&&!Pa("/bin/bash")?["sh","-e"]:["bash","-e","-o","pipefail"],u=Ea(f,[...p,"-c",ja,m,...e],{cwd:t,detached:i.detached,env:wt(i.env,o)});a(u);
let[d,h,l]=[-1,"",!1],g=Ma({input:u.stdout}).on("line",S=>{S===m?([d,h]=[d+1,""],n?.(k(`Running ${s}: ${e[d]}`))):h=`${h}${S.replaceAll(m,"setup")}
`.slice(-$s)}),y=Kn(g,"close"),x=setTimeout(()=>{l=!0,c()},r*1e3);try{let[S,$]=await Kn(u,"exit").catch(E=>{throw new b(`Cannot start ${f} for ${s}: ${E.message}`)});if(await Promise.race([y,Ia(vs)]),
S===0)return;let O=$?`was killed by ${$}`:`exited with status ${S}`,T=l?`was stopped after ${r} s. If it is only slow, raise \`setup-timeout\``:O,R=w(e[Math.max(0,d)]);throw new b(`In ${s}, ${R} ${T}.${Rs(
"output",h)}`)}finally{clearTimeout(x),c()}}import{existsSync as Ha}from"node:fs";import{delimiter as Gr,isAbsolute as Fa,join as Aa,relative as Ba}from"node:path";var Na=/^(VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|CARGO_(BUILD_)?TARGET_DIR|npm_config_local_prefix)$/i,La=/^(HOME|XDG_.*|HASHPROOF_.*|TMPDIR|TMP|TEMP)$/;function Jn(e,{root:t,todayRoot:r}){let s={};for(let[
o,n=""]of Object.entries(e).filter(([i])=>!La.test(i))){let i=n.split(Gr).flatMap(a=>{if(!Fa(a)||!M(r,a)||M(t,a))return a;let c=Aa(t,Ba(r,a));return o==="PATH"?[c,a]:Ha(c)?c:a});Na.test(o)?s[o]=null:i.
join(Gr)!==n&&(s[o]=i.join(Gr))}return s}import{join as _a,posix as Da}from"node:path";import{isDeepStrictEqual as Ua}from"node:util";var Yn=Be(bt(),1);var Ga=/\$\{\{/,Va=/\$\{\{\s*(secrets\.|github\.token)/,Wa=/^actions\/(checkout|cache|upload-artifact)\b/,qa=/^((npm|pnpm|yarn) (run )?(test|lint)|(go|cargo) (test|vet|clippy|fmt)|(python3? -m )?(pytest|flake8|ruff|mypy|black))\b[^\n;&|]*\s*$/,
Ka=/\.(sh|bash|ps1)$|(install|bootstrap|deps|fetch|download)[^/]*$/i,Ja=({uses:e="",run:t="",with:r})=>Wa.test(e)&&!r?.repository||qa.test(t);function Xn(e,t,r){let[s,o]=[zn(e),zn(t)],n=o.filter(({id:a})=>a===
process.env.GITHUB_JOB),i={env:{}};for(let a of n.length>0?n:o){let c=s.filter(({id:p})=>p===a.id),m=({id:p})=>!o.some(u=>u.id===p),f=c.find(({file:p})=>p===a.file)??c[0]??s.find(m);if(f){Ua(f.preparation,
a.preparation)||(i.changedWorkflow=a.file),i.changedWorkflow??=r.find(p=>Ka.test(p)&&a.words.includes(p));for(let p of new Set([f,a].flatMap(({variables:u})=>Object.keys(u)))){let[u,d]=[f.variables[p],
a.variables[p]],h=n.length>0||d!==void 0&&process.env[p]===d;if(!(u===d||!h||[u,d].some(l=>Va.test(l??"")))){if(Ga.test(u??""))throw new b(`its workflow set the variable ${w(p)} to ${w(u)}, which only\
 GitHub can evaluate, and today's sets another value.`);i.env[p]=u??null}}}}return i}function za(e,t){let{GITHUB_JOB:r,GITHUB_WORKFLOW_REF:s=`/${e}@`}=process.env;return t===r&&s.includes(`/${e}@`)}function zn(e){
return ct(".github/workflows/*.{yml,yaml}",{cwd:e,dot:!0}).sort().flatMap(r=>{try{let{env:s,jobs:o={}}=(0,Yn.parse)(Ne(_a(e,r)),{logLevel:"error"});return Object.entries(o).flatMap(([n,{steps:i=[],...a}])=>{
let c=i.findLastIndex(({uses:g="",run:y=""})=>/hashproof/i.test(g)||/hashproof\S* +run\b/.test(y));if(c<0&&!za(r,n))return[];let[m,f]=c<0?[i,i]:[i.slice(0,c),[i[c]]],p=Object.entries(Object.assign({},
s,a.env,...f.map(g=>g.env))),u=Object.fromEntries(p.map(([g,y])=>[g,String(y??"")])),d=m.filter(g=>!Ja(g)),h=[[a["runs-on"],a.container,a.services,a.strategy],d.map(g=>[g.uses?.split("@")[0],g.run,g.with,
g.env])],l=d.flatMap(({run:g=""})=>g.split(/[\s"';&|]+/)).map(g=>Da.normalize(g));return[{file:r,id:n,variables:u,preparation:h,words:l}]})}catch{return[]}})}async function Qn({tree:e,spec:t,carried:r=[]},s,o,{scratch:n,log:i}){let a=s.hashers.flatMap(R=>{let E=t.hashers.find(({name:tr})=>tr===R.name);if(!E)return[];let{baseRule:A,ownCode:it}=V.get(E.type);
if(!A)throw new b(`hasher ${w(E.name)} is of a type that cannot be run as a base.`);let er=it?st(R,s,o,e.todayRoot):()=>!1;return[{hasher:E,current:R,rule:A,ownCode:it,reaches:er}]}),c=a.some(({ownCode:R})=>R),
[m,f]=c?await Za(e):[new Map,new Map],p=An(m,f).filter(R=>!r.includes(R)),u=t.setup??s.setup,d=c||u?Xn(e.root,e.todayRoot,p):{env:{}},h={},l=Ms(process.env),g=()=>({...Jn(l,e),...d.env,...h}),y=u?.seconds??
As,x=Date.now(),S=new Set,$=async(R,E)=>{let A=JSON.stringify([R,E]);S.has(A)||await Ut(R,{folder:E,seconds:y,label:"the base's setup",env:g(),log:i}),S.add(A)},O=({hasher:R,current:E,reaches:A})=>({base:Ge(
R,e.root),today:Ge(E,e.todayRoot),workTree:e.workTree,kind:e.commit?"commit":"folder",setup:u&&{lines:u.lines,borrowed:!t.setup,start:x},changed:p.filter(A),anyChange:p.length>0,changedWorkflow:d.changedWorkflow,
changedPreparation:Object.keys(d.env).length>0||`${t.setup?.lines}`!=`${s.setup?.lines}`,carried:r,variables:wt(l,g()),scratch:n,run:$});if(u){e.commit&&await Wn(e.commit.git,e.commit.id,n),Qa(e,t.folder);
for(let R of a)await Vr(R.hasher,e).catch(()=>{}),Object.assign(h,await R.rule.beforeSetup?.(O(R)));await $(u.lines,t.folder)}let T={hashers:[],caveats:[]};for(let R of a){let{hasher:E,current:A,rule:it,
ownCode:er,reaches:tr}=R,rr=w(E.name),de=await(async()=>it.plan(O(R)))().catch(se=>{throw se instanceof ys?new b(`hasher ${rr} ${se.message}.`):se}),{todayEnv:Yo}=de,ss=de.ifSameHashes&&`${de.ifSameHashes}\
.
${Br}`.trimEnd();if(T.caveats.push(...(de.caveats??[]).map(se=>`${rr} ${se}`)),de.useToday){T.hashers.push({...E,folder:A.folder,sources:A.sources,ifSameHashes:ss});continue}let at={...E,options:{...E.
options,...de.options},todayEnv:Yo,ifSameHashes:ss},[ns]=Bs(at);if(ns)throw new b(`for hasher ${rr}, ${ns.message}`);if(await Vr(at,e),er){let se=Dr(m,tr,u?.lines,d.env);Object.assign(at,{env:{...g(),
...de.env},sources:se+(se===A.sources?" base":"")})}T.hashers.push(at)}return T}function Qa({root:e,workTree:t},r){let s=["node_modules",".venv","venv","target","build","dist"],n=is(e,r).flatMap(i=>s.
map(a=>Xa(i,a))).filter(C).find(i=>{let a=Ya.native(i);return!M(e,a)&&M(t,a)});if(n)throw new b(`its ${w(_(e,n))} is a link to today's. Remove the link.`)}function Za({commit:e,root:t,todayRoot:r}){return e?
Promise.all([_t(e.git,e.id),Lr(e.git)]):Promise.all([_r(t,r),_r(r,t)])}async function Vr(e,t,r=new Set){try{await ks(e)}catch(s){if(!(s instanceof dt)||!t.commit||r.has(s.file))throw s;Dt(t.commit.git,
t.root,s.file),await Vr(e,t,r.add(s.file))}}import{existsSync as ec}from"node:fs";import{basename as tc,dirname as rc}from"node:path";function Wr(e){return/^key /m.test(e)?"secret":/^sealed /m.test(e)?"images":void 0}async function qr(e,t,r){if(C(e))throw new b(`${w(t)} is a folder. Give \`snapshot\` a file's name.`);let s=Ne(e);if(lt(
Buffer.from(s.slice(0,100))))throw new dt(e,t);let o={name:t,text:s,sealed:Wr(s)},n=o.sealed?await r(o):ze(s,t);return n&&Xe(n,t),{snapshot:o,opens:n!==void 0}}async function Zn({snapshot:e,folder:t},r,s=!1){
if(!e)return;let[o,n]=[e.file,L(t,e.file)];if(!ec(n)){let i=await(await G(rc(n))).ask(["cat-file","blob",`HEAD:./${tc(n)}`]);return{name:o,text:"",sealed:Wr(i??"")}}try{return(await qr(n,o,r)).snapshot}catch(i){
if(!(s&&i instanceof q))throw i;return{name:o,text:"",sealed:Wr(Ne(n))}}}function Gt(e,t){let{name:r,text:s,sealed:o}=e;return o?{sealed:{snapshot:e},source:t}:{stored:Xe(ze(s,r),r),source:t}}function le(e,t=[]){return{runsSetup:!1,open:async()=>({base:e,notices:t})}}var Kr="No baseline, as on a first run",Vt=e=>le(void 0,[`${Kr}: ${e}.`]);import{existsSync as sc,realpathSync as ye}from"node:fs";import{basename as to,dirname as nc,join as Jr,relative as eo,resolve as oc}from"node:path";var ro=["rev-parse","--show-toplevel","--show-prefix"];async function so(e,t,r,s){return await ic(e,t)??ac(e,t,r,s)}async function ic(e,t){if(!C(t))return;let r=ye.native(t),[s=e.folder,o=""]=(await(await G(
e.folder)).ask(ro))?.split(`
`)??[],n=to(e.file),i=[Jr(o,n),eo(".",e.file),n].map(c=>Jr(r,c)).find(c=>M(r,c)&&sc(c));if(!i){if(/[\\/]$/.test(t))throw new b(`it holds no ${w(n)}.`);return}if(ye.native(i)===ye.native(e.file))throw new b(
"that is the spec under test itself.");let a=oc(ye.native(e.folder),eo(nc(i),r));return{source:`folder ${w(t)}`,root:r,todayRoot:a,workTree:ye.native(s),specFile:i}}async function ac(e,t,r,s){let[o="",
n=""]=(await(await G(e.folder)).run(ro)).split(`
`),i=ye.native(o),a=await G(i,s),c=await Un(a,t),m=n+to(e.file),f=await Gn(a,c,m),p=ye.native(await Vn(a,c,r)),u=Jr(p,f??m);return{source:`commit ${c.slice(0,7)}`,root:p,todayRoot:i,workTree:i,specFile:u,
commit:{git:a,id:c}}}async function oo(e,t,r,s,o){let n=`Cannot take the base from ${w(e)}:`,i=(p,u)=>d=>{if(!os(d))throw d;let h=u?B(d).replaceAll(u+pc,""):B(d);throw new b(`${n} ${h}
${p()}`)},a=await so(t.spec,e,o,s.gitAuth).catch(i(()=>Lt)),c=()=>Cn(t.spec,a.todayRoot),m=async({spec:p,carried:u,covered:d},h)=>{let l=await Qn({tree:a,spec:p,carried:u},t.spec,r,{...s,scratch:o});return{
base:{live:{...l,...await d(),source:a.source,spec:p,caveats:[...h,...l.caveats],advice:c()}},notices:[]}};return(async()=>{let p=await fc(a,t,r,s);if(!p)return Vt(`${a.source} does not have this spec`);
let u=p.carried?void 0:await uc(a,p.spec,s.openSnapshot);if(typeof u=="object")return u;let{carried:d}=p,h=[...u?[`Its snapshot ${u}, so its hashers were run instead.`]:[],...d?[`It has no spec, so it\
 was given today's${d.length>0?`, and ${F(d,5)}`:""}.`]:[]];return{runsSetup:!!(p.spec.setup??t.spec.setup)?.lines.length,open:()=>m(p,h).catch(i(c,a.root))}})().catch(i(()=>Lt,a.root))}async function fc(e,t,r,{
firstRunWithoutSpec:s}){if(no(e.specFile)){let i=await K(e.specFile,{checkFiles:!1}),{findFixtures:a,...c}=i;return{spec:c,covered:()=>qn(i,t.spec.folder,e.commit&&e.root)}}let o=s?void 0:await _n(t.spec,
r,e),n=r.filter(({role:i})=>!i);return o&&{spec:o.spec,carried:o.files,covered:async()=>({coverage:t.coverage,fixtures:n.map(({path:i,file:a})=>({path:i,sha256:xe(a)}))})}}async function uc({root:e,source:t,
commit:r},{snapshot:s,folder:o},n){let i=s&&L(o,s.file);if(!(!i||!no(i))){if(!M(e,mc.native(i)))throw new b(`its snapshot ${w(s.file)} is not in its own tree, and so may be today's.`);r&&lt(cc(i))&&Dt(
r.git,e,i);try{let a=await qr(i,s.file,n);return a.opens?le(Gt(a.snapshot,`the snapshot of ${t}`)):"was sealed with other images or another key"}catch(a){if(a instanceof q)return"is damaged";throw a}}}async function Wt(e){if(!C(e))return io(e,`file ${w(e)}`);let t=(await Se(e)).findLast(({status:s})=>s==="pass");if(!t)return Vt("the history has no run that passed");let r=t.commit?` at commit ${t.commit.
slice(0,7)}`:"";return io(ur(e,t),`the run of ${t.date.slice(0,10)}${r}`)}async function io(e,t){let r=await ir(e);return le(r.private?{sealed:{results:r},source:t}:{stored:r,source:t})}function qt({baseline:e,against:t,out:r}){if(e!==void 0&&t!==void 0)throw new b("Give either a baseline or a base to run against, not both.");if(e!==void 0&&r!==void 0&&dc(e,lc(r,"results.json"))==="")
throw new b(`This run would overwrite its own baseline, ${w(e)}. Copy that file elsewhere, or give another output folder.`)}async function ao(e,t,r,s){let{baseline:o,against:n}=r;if(n!==void 0)return oo(
n,e,t,r,await s());let i=o===void 0?le(void 0):await Wt(o);if(!e.snapshot?.text||(await i.open()).base)return i;let a=Gt(e.snapshot,`the snapshot ${w(e.spec.snapshot.file)}`);return le({...a,isTodaysSnapshot:!0})}async function co(e,t){qt(e);let{findFixtures:r,...s}=await hc(e),o=await r(),{images:n,relations:i,passedOver:a}=o,c,m=async()=>{let l=ue(e);return c??=await Ae(n),ge(l,c)},f=async l=>tt(l,await m()),
p=await Zn(s,f,e.update);if(p?.sealed==="secret"&&!ue(e))throw new b(`The snapshot ${w(p.name)} is sealed with a secret. Set ${Fe}.`);let u=p&&(e.private||(s.private??p.sealed)),d={spec:{...s,hashers:await Bn(
s,n),private:e.private??s.private??!1},relations:i,coverage:St(s,o),snapshot:p,sealsSnapshot:u?s.private?"required":"chosen":void 0,notices:[]};a.length>0&&d.notices.push(`Passed over ${v(a.length,"fi\
le")} hidden or not named like an image: ${F(a,10)}.`);let h=await ao(d,n,{...e,openSnapshot:f},t);return{trial:d,images:Us(n,s.cases.length),baseline:h,keys:m}}async function hc({spec:e=N,setup:t,update:r,
log:s}){let o=await K(e);if(r&&!o.snapshot)throw new b(`There is no snapshot to update. Add this line to the spec:

snapshot: hashproof.lock`);return o.setup?(t!==!1&&await Ut(o.setup.lines,{...o.setup,folder:o.folder,label:"setup",log:s}),K(e,{checkFiles:!0})):o}import{existsSync as Oc}from"node:fs";import{readFile as Rc}from"node:fs/promises";var mo=12;function po(e,t,r,s){let o=e.comparisons.find(m=>m.hasher===t),n=o?.against===void 0?"the baseline":w(o.against),i=new Map(o?.cases.map(m=>[m.id,m.changes])),a=new Map((e.private?[]:r.samples).
map(({fixture:m,hashes:f})=>[m,f])),c=new Map(r.cases.map(({id:m},f)=>[m,f]));return Et(e,t,r).map(m=>{let{id:f,outcome:p,limits:u,mean:d,min:h,matchRate:l,similarities:g,mustDiffer:y=!1}=m,x=m.checks.
filter(({passed:$})=>!$),S=x.length>0?x.some(({expect:$})=>$==="max-similarity"):y;return{case:f,outcome:p,limits:u,mean:d,min:h,matchRate:l,changes:(i.get(f)??[]).map(({figure:$,before:O,after:T,verdict:R})=>({
figure:$,before:O,after:T,verdict:R,text:`From ${n}, ${qe[$]} ${lr({before:O,after:T})}`,word:te[R]})),mustDiffer:y,tooClose:S,worst:gc(g,S).map($=>{let{path:O}=e.fixtures[$];return{shots:[{path:O},{path:O,
case:f}],similarity:g[$],apart:y}}),grid:s.map($=>({similarity:g[$],hex:a.get($)?.[c.get(f)]}))}})}function gc(e,t){let r=t?-1:1,s=(n,i)=>r*e[n]<r*e[i],o=[];for(let n=0;n<e.length;n++)o.length===mo&&!s(
n,o.at(-1))||(o.splice(o.findLastIndex(i=>!s(n,i))+1,0,n),o.length=Math.min(o.length,mo));return o}var yc=["auc","equalErrorRate","averagePrecision","separation"];function zr(e){return{shots:[{path:e.a,case:e.case},{path:e.b}],similarity:e.similarity,apart:!0}}function fo(e,t,r){let{distinct:s}=r;if(!s)
return;let{advice:o,falseMatches:n,histograms:i,closest:a,misidentified:c}=s,m=o.recall===void 0?"":`, which would miss ${Oe(o)}`,f=o.threshold===void 0?"no threshold is strict enough":`set \`threshold\
: ${o.threshold}\`${m}`;return{outcome:Tt(e,t,r),text:me(r),falseMatches:n,sentences:[$e(t,{...r,distinct:s}),`For ${ve(o.target)}, ${f}. ${Re(o)}`.trim(),...vt(t,r)],figures:yc.flatMap(p=>s[p]===void 0?
[]:[[qe[p],P(s[p])]]),advised:o.threshold,histograms:i,closest:a.map(zr),strays:c?.examples.map(zr)??[]}}function uo({pairs:e}){return e.toSorted((t,r)=>Number(t.passed)-Number(r.passed)).map(t=>({...zr(
t),apart:t.expect==="differ",outcome:t.passed?"pass":"fail",check:ht(t),text:`must ${t.expect}`}))}function lo({failures:e,accepted:t},r){let s=new Map(r.map(n=>[n.name,wc(n)])),o=n=>n.map(i=>{let{examples:a,...c}=i,{place:m,evidence:f}=s.get(i.hasher)?.(i)??{place:{section:"changes"},evidence:[]};
return{...c,place:m,evidence:f.slice(0,ps)}});return[...[...new Set(e.map(({kind:n})=>n))].map(n=>({title:`Failed: ${n}`,advice:Me[n],failures:o(e.filter(i=>i.kind===n))})),...t.length>0?[{title:"Acce\
pted",failures:o(t)}]:[]]}function wc({name:e,cells:t,listed:r,distinct:s}){let o=new Map(t.map(a=>[a.case,a])),n=new Map(r.map(a=>[a.check,a])),i=s?.closest??[];return({kind:a,case:c,check:m,examples:f=[]})=>{
let p=f.map(({path:l,case:g,...y})=>g===void 0?{shots:[{path:l}]}:{shots:[{path:l},{path:l,case:g}],...y,apart:o.get(g)?.mustDiffer}),u=l=>p.length>0?p:l,[d,h]=[o.get(c),n.get(m)];return d?{place:{hasher:e,
case:d.case},evidence:u(d.worst)}:a==="control"?{place:{hasher:e,section:"distinct"},evidence:p}:a==="loosened"||a==="compatibility"?{place:{hasher:e,section:"changes"},evidence:p}:a==="regression"?{place:{
hasher:e,section:"changes"},evidence:u(i)}:h?{place:{hasher:e,section:"pairs"},evidence:[h]}:m==="max-misidentified"?{place:{hasher:e,section:"pairs"},evidence:s?.strays??[]}:{place:{hasher:e,section:a===
"distinct"?"pairs":"distinct"},evidence:i}}}var bc=60;function ho(e,{status:t,hashers:r},s){let o=$r(e,s).map(i=>i.at(-1)).map(({hashers:i,date:a,status:c})=>({...i[s],date:a.slice(0,10),status:c}));if(o.length===0)return[];let n={...$t(r[s]),date:"\
this run",status:t};return[...o,n].slice(-bc).map(i=>({...i,label:i.version??i.fingerprint.slice(0,8)}))}function go(e,t=[]){let{fixtures:r,baseline:s}=e,o=Object.values(e.hashers),i=(e.private?void 0:o.find(({samples:c})=>c.length>0)?.samples)?.map(({fixture:c})=>c)??xt([...r.keys()]),a=Object.entries(e.
hashers).map(([c,m])=>{let f=m.metric==="hamming"?m.length:void 0;return{name:c,version:m.version,description:Pe(m),threshold:m.threshold,bits:f,originals:f&&!e.private?i.map(p=>m.originals[p]):[],cells:po(
e,c,m,i),curves:m.curves.map(p=>({...p,text:ae(p)})),distinct:fo(e,c,m),listed:uo(m),trend:ho(t,e,c)}});return{verdict:ke(e),failures:lo(e,a),notices:e.notices,differences:s?Ee(s):[],comparisons:e.comparisons.
map(c=>({hasher:c.hasher,text:ie(c,e),movements:Te(c).map(m=>({...m,word:te[m.verdict]}))})),cases:xc(o),gridFixtures:i.map(c=>r[c].path),hashers:a}}function xc(e){let t=new Map,r=[];for(let{cases:s}of e)
for(let[o,{id:n,test:i}]of s.entries())t.has(n)||r.splice(o===0?0:r.lastIndexOf(s[o-1].id)+1,0,n),t.set(n,t.get(n)??i);return r.map(s=>({id:s,test:t.get(s)}))}import{createHash as Sc}from"node:crypto";var $c=14e6,yo=e=>`'sha256-${Sc("sha256").update(e).digest("base64")}'`,Yr=e=>JSON.stringify(e).replaceAll("<","\\u003c");function wo(e,t,r){let[s,o]=[r.script,r.style].map(a=>a.replaceAll("\r","")),n=Yr(
e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${yo(s)}; style-src ${yo(o)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${o}</style>
</head>
<body>
<noscript><h1>hashproof: ${e.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${n}</script>
<script type="application/json" id="pictures">${Yr(vc(t,$c-Buffer.byteLength(n+s+o)))}</script>
<script>${s}</script>
</body>
</html>
`}function vc({byShot:e,notes:t},r){let s=Object.entries(e),o=0,n=s.filter(([a,c])=>(o+=Buffer.byteLength(Yr([a,{...c,data:""}]))+c.data.length,o<=r)),i=n.length<s.length?[`Left out ${v(s.length-n.length,
"picture")} to keep this file small.`]:[];return{byShot:Object.fromEntries(n),notes:[...t,...i]}}function Tc(e,t={}){return xo(e,t,async r=>{let s=await So(r,e,{...t,unhurried:!0});for(let o of s.notes)t.log?.(o);return s})}function bo(e,t,r){return xo(e,{...t,history:Ec(t)},s=>(r?Or(s,e,r):So(s,
e,t)).catch(o=>je(B(o))))}function Ec({baseline:e}){return e!==void 0&&C(e)?e:void 0}async function xo(e,{history:t,pictures:r=!0},s){let o=go(e,t===void 0?[]:await Se(t)),n=e.private?"the run is priv\
ate.":r?void 0:"they were switched off.",i=n?je(n):await s(o),a=c=>Rc(new URL(c,import.meta.url),"utf8");return wo(o,i,{script:await a("./page.js"),style:await a("./page.css")})}async function So(e,t,r){
if(r.spec===void 0&&!Oc(N))return je(`there is no ${w(N)} here to find the fixtures by. Name the spec with \`--spec\`.`);let{findFixtures:s,...o}=await K(r.spec??N);if(o.private)return je("the spec is\
 private.");let n=await s().catch(f=>f instanceof b?f:Promise.reject(f));if(n instanceof Error)return je(`the fixtures are not at hand. ${B(n)}`);let{decode:i,maxSize:a,seed:c}=t.pixels??o,m=Ht({...o,
decode:i,maxSize:a,seed:c},n.images,r);return Or(e,t,{...m,unhurried:r.unhurried}).finally(m.studio.close)}var kc={cosine:.001,hamming:.025};function $o(e,t){let r=Ye(t),s=Pc(t),o=p=>({hashers:p.hasher.map(({distinct:u,fingerprint:d,...h})=>{let l=s.has(h.name)?void 0:u?.falseMatches;return JSON.stringify(
{...h,pairs:u?.pairs,falseMatches:l})}),fixtures:[...new Set(p.hash.map(({sha256:u})=>u))],tests:p.case.map(u=>JSON.stringify(u)),limits:p.rule.map(u=>JSON.stringify(u))}),[n,i]=[o(e),o(r)],a=p=>n[p].
sort().join(`
`)!==i[p].sort().join(`
`);for(let p of["fixtures","tests"])if(a(p))return`the ${p} have changed`;let c=({hasher:p,sha256:u})=>JSON.stringify([p,u]),m=new Map(e.hash.map(p=>[c(p),p])),f=r.hash.filter(p=>{let[u,d]=[m.get(c(p)),
t.hashers[p.hasher]];if(!u||u.hash.length!==p.hash.length||u.copies.length!==p.copies.length)return!0;if(!s.has(p.hasher))return JSON.stringify({...u,fixture:p.fixture})!==JSON.stringify(p);let[h,l]=hs(
{...d,originals:[u.hash,p.hash],orientations:void 0}),g=d.metric==="hamming"?d.length:1;return[1-or(h,l),...p.copies.map((x,S)=>Math.abs(x-u.copies[S])/g)].some(x=>x>kc[d.metric])});if(f.length>0){let p=[
...new Set(f.map(({hasher:u})=>u))];return`${v(f.length,"line")} of ${F(p)} ${f.length===1?"has":"have"} changed`}return a("limits")?"the limits have changed":a("hashers")?"a hasher's version or false\
 matches have changed":void 0}function Pc({hashers:e,gate:t}){let r=(o,n="")=>{let{metric:i,type:a}=e[o];return n==="false"?i==="cosine"||V.get(a)?.learned:n!=="exact"},s=t.filter(({key:o,hasher:n,value:i})=>o===
"compatible"&&r(n,i));return new Set(s.map(({hasher:o})=>o))}function vo(e,{spec:t,snapshot:r,sealsSnapshot:s},o){let{file:n,line:i}=t.snapshot,a=r?.text?tt(r,o):void 0,c=r?.text?"it was sealed with other fixtures or another key":"there is no such file",m=s==="\
required"&&!r?.sealed&&"it shows names and hashes, though the spec is private",f=a?m||$o(a,e):c;if(!f)return{...e,snapshot:{file:n,state:"current"}};let u=`hashproof run${t.file===N?"":` ${t.file.replace(
/[`"]/g,"")}`} --update${t.private?" --private":""}`,d=`The snapshot ${w(n)} is out of date: ${f}. Run \`${u}\`.`;return{...e,status:"fail",failures:[...e.failures,{kind:"snapshot",line:i,message:d}],
snapshot:{file:n,state:"out-of-date"}}}function Oo(e,t,r){if(e.failures.some(({kind:m})=>m==="control"))return{...e,notices:[...e.notices,"The snapshot was not written, because a control failed."]};let{
spec:s,sealsSnapshot:o}=t,{file:n}=s.snapshot,i=o?In(Ye({...e,fixtures:Qe(e.fixtures)}),r):Ye(e);Y([[L(s.folder,n),On(i)]]);let a=o?"in which names and hashes are sealed":"which shows each fixture's n\
ame and hashes",c=`Wrote the snapshot ${w(n)}, ${a}. Commit it.`;return{...e,notices:[...e.notices,c],snapshot:{file:n,state:"written"}}}import{existsSync as Mc}from"node:fs";import{basename as Ic,join as Ro,resolve as Cc}from"node:path";function To(e,t,r){let o={...Ic(Cc(r))===be&&!Mc(Ro(r,".gitignore"))&&{".gitignore":`*
`},"results.json":`${JSON.stringify(e)}
`,"summary.md":xr(e),"junit.xml":gr(e),"report.html":t};Y(Object.entries(o).map(([n,i])=>[Ro(r,n),i]))}var Eo=()=>import("./chunk-Z4L34QGI.js");async function Jt(e,t){let r=async m=>{let f=await Ns(e.spec??N).catch(()=>"");throw e.private??Ls(f)?Ir(m,[],f):m},{trial:s,images:o,baseline:n,keys:i}=await co(
e,t).catch(r);e.out!==void 0&&await jc(e.out,{recursive:!0}),Eo();let a=async()=>Kt(s,await n.open().catch(r),e),c=s.spec.private;return{trial:n.runsSetup?Kt(s,{notices:[]},e):await a(),images:c?Qe(o):
o,keys:i,measure:(m,f,p)=>Js(m,f,{...e,studio:p},n.runsSetup?a:void 0).catch(u=>{throw c?Ir(u,o):u})}}function Kt(e,{base:t,notices:r},s){let o={...e,base:t,notices:[...r,...e.notices]};if(o.spec.private)
return kn(o);if(!t||!("live"in t))return o;let n=t.live.spec.private&&s.private!==!1,i=He(t.live.fixtures,({untracked:a})=>!!(n||s.hideUntracked&&a));return{...o,base:{live:{...t.live,fixtures:i}}}}async function zt(e,t,r,s,o){
let{conclude:n}=await Eo(),{decode:i,maxSize:a,seed:c}=e.spec,m={...await n(e,t,s),pixels:{decode:i,...a&&{maxSize:a},seed:c}},f=s.update?Oo:vo,p=e.spec.snapshot?f(m,e,r):m,u=e.spec.private?Mn(p,r[0]):
p;return s.out!==void 0&&To(u,await bo(u,s,o),s.out),u}async function Xr(e={}){let t=jt(e.accept??[]);return Nt(async r=>{let{trial:s,images:o,keys:n,measure:i}=await Jt(e,r),c=e.update&&s.base&&"source"in s.base&&s.base.isTodaysSnapshot?Ue:t,m=At(s)?await n():
[],f=Bt(s,m,c),u=e.out!==void 0&&e.pictures!==!1&&!s.spec.private?Ht(s.spec,o,e):void 0;try{let{trial:d,measured:h}=await i(f,o,u?.studio),l=new Map(h.rows.map(({path:g,sha256:y})=>[g,y]));return await zt(
d,h,m,{...e,accept:c},u&&{...u,digests:l})}finally{await u?.studio.close()}})}var Hc=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",be],ko="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function Qr(e,t){let r=Hc.map(s=>`**/${s}/**`);return(await ee(
`**/${t}`,{cwd:e,ignore:r,caseSensitiveMatch:!1})).sort()}async function Po(e){let t=new Map;for(let i of await Qr(e,ko)){let a=i.split("/").slice(0,-1),c=a[0]??"";t.has(c)||t.set(c,[]),t.get(c).push(
a)}let[r]=[...t.values()].sort((i,a)=>a.length-i.length);if(!r)throw new b("Found no images here. Add a folder of them, or name one with --fixtures.");let s=r[0],o=s.findIndex((i,a)=>r.some(c=>c[a]!==
i)),n=s.slice(0,o<0?void 0:o).join("/");return n===""?ko:n.startsWith("!")?`./${n}`:n}import{existsSync as Fc}from"node:fs";import{join as Yt,posix as Mo}from"node:path";var Ac={mean:[.485,.456,.406],std:[.229,.224,.225]},Io=224;async function Co(e,t){if(!Z(Yt(e,t)))throw new b(`there is no such file in ${w(e)}`);await bs(Yt(e,t),t);let r=await ws().InferenceSession.create(
Yt(e,t),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,logSeverityLevel:4}),{inputMetadata:s,outputMetadata:o,outputNames:n}=r;await r.release();let[i]=s;if(!i?.isTensor)throw new b("its input\
 is not an image");let a={type:"onnx",model:t},c={},m=`The model takes ${i.type} [${i.shape.join(", ")}].`,f=[".",".."].map(u=>Mo.join(Mo.dirname(t),u,"preprocessor_config.json")).find(u=>!u.startsWith(
"../")&&Fc(Yt(e,u)));if(f)a.preprocessor=f,c.preprocessor=m;else{let{options:u,guessed:d}=Bc(i.type,i.shape);a.input=u,c.input=d.length>0?`${m} CHECK: it does not state its ${d.join(", ")}; these are \
the usual ones.`:m}n.length>1&&(a.output=n.find(u=>/embed|pool|feature/i.test(u))??n[0],c.output=`CHECK: the embedding is one of ${n.join(", ")}.`);let p=o.find(({name:u})=>u===(a.output??u));return p?.
isTensor&&p.shape.slice(1).filter(u=>u!==1).length>1&&(a.pooling=p.shape.length===3?"cls":"mean",c.pooling=`The model gives [${p.shape.join(", ")}]. CHECK: it does not state how to make one vector of \
that.`),{entry:a,comments:c}}function Bc(e,t){let r=t.map(f=>typeof f=="number"&&f>0?f:void 0),[s,o]=[r[1],r[3]].map(f=>f===1||f===3),[n,i,a]=(o&&!s?[3,1,2]:[1,2,3]).map(f=>r[f]),c=[a??i??Io,i??a??Io],
m=e!=="uint8";return{options:{size:c[0]===c[1]?c[0]:c,...s===o&&{layout:"nchw"},...m&&(n===1?{mean:.5,std:.5}:Ac)},guessed:[...a&&i?[]:["size"],...s===o?["layout"]:[],...m?["mean and std"]:[]]}}import{resolve as Nc}from"node:path";async function jo(e,t){let r=await G(e),s=(...n)=>Promise.all(t.map(i=>r.ask([...n,"--",i]))),o=await s("check-ignore");return{root:Nc(e,await r.ask(["rev-parse","--show-cdup"])??""),prefix:(await r.ask(
["rev-parse","--show-prefix"])??"").replace(/\/$/,""),lfs:(await s("check-attr","filter")).some(n=>n?.endsWith(": filter: lfs")),ignored:t.filter((n,i)=>o[i])}}var Ho=Be(bt(),1);var Lc={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},Xt={mean:.02,
matchRate:.05,separation:.05},_c=.5,Dc=1.25,Uc=.01,we=e=>(0,Ho.stringify)([e],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),Zr=(e,t)=>Math.max(0,Math.floor((e-t)*100+1e-9)/100);
function es({fixtures:e,hashers:t,schema:r},s){let o=Object.entries(s?.hashers??{});return`${[`# yaml-language-server: $schema=${r}`,"","# A folder, a glob or a list of them. Each sub-folder is a cate\
gory of look-alikes.",`fixtures: ${we(e)}`,"","hashers:",...t.flatMap(({name:i,entry:a,comments:c})=>[`  ${we(i)}:`,...Object.entries(a).flatMap(([m,f])=>[...c[m]?[`    # ${k(c[m])}`]:[],`    ${m}: ${we(
f)}`])]),"",`# Edited copies must still match. Each limit is a little below what ${v(s?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",
...Object.entries(Lc).flatMap(([i,a],c)=>{let m=[`  - name: ${i}`,`    transform: ${we(a)}`];return s?o.flatMap(([f,{cases:p}])=>[...m,...Gc(f,p[c])]):m}),"",...s?Vc(o):["distinct: false"]].join(`
`)}
`}function Gc(e,{mean:t,matchRate:r}){let s=Zr(r,Xt.matchRate),o={"mean-similarity":Zr(t,Xt.mean),...r>=_c&&{"match-rate":s}};return[`    hashers: ${we([e])}`,`    expect: ${we(o)} # measured ${H(t,1)}\
 and ${H(r,1)}`]}function Vc(e){let t=e.flatMap(([i,{distinct:a}])=>a?[{name:i,...a}]:[]),[r]=t.toSorted((i,a)=>a.falseMatches-i.falseMatches);if(!r)return["# False matches were not measured: that tak\
es at least two different images."];let{falseMatches:s,pairs:o}=r,n=s>0?Dc*s/o:Math.min(Uc,1/o);return["# Different images must stay apart.","distinct:",`  max-false-match-rate: ${Math.min(1,Number(n.
toPrecision(2)))} # measured at most ${s} of ${v(o,"pair")}`,"  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.","  expect:",...t.map(({
name:i,separation:a=0})=>{let c=Math.max(Zr(a,Xt.separation),Number((a*.75).toPrecision(2)));return`    - ${we({hashers:[i],"min-separation":Math.min(1,c)})} # measured ${H(a,1)}`})]}function Fo({cases:e,
distinct:t}){let r=e.flatMap(({similarities:n})=>n).sort((n,i)=>n-i),s=r[Math.floor(r.length*Xt.matchRate)],o=t&&t.max<s?(t.max+s)/2:Math.max(s,t?.advice.threshold??0);return Math.max(0,Number(o.toFixed(
5)))}var Ao=Be(bt(),1);import{join as Wc,posix as qc}from"node:path";var Kc=/^(\S+\/\S+@\S+|\.\/.*)$/,Qt=e=>(0,Ao.stringify)(e,{lineWidth:0,blockQuote:!1}).trim();function Bo(e){if(!Kc.test(e))throw new b(`A workflow cannot use ${w(e)}. Write it as your-org/hashproof@v\
1, or as ./folder.`)}function No({root:e,prefix:t}){let r=t?`hashproof-${t.replace(/[^\w.-]+/g,"-")}`:"hashproof";return Wc(e,".github/workflows",`${r}.yml`)}function Lo(e,{prefix:t,lfs:r}){return`${[
`name: ${Qt(`hashproof ${t}`.trim())}`,"","on: pull_request","","permissions:","  contents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","    \
  pull-requests: write # for the comment","    steps:","      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...r?["\
          lfs: true"]:[],`      - uses: ${Qt(e)}`,...t?["        with:",`          working-directory: ${Qt(t)}`]:[],"      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7\
.0.1","        if: ${{ !cancelled() }}","        with:","          name: hashproof-report",`          path: ${Qt(qc.join(t,be,"report.html"))}`,"          overwrite: true"].join(`
`)}
`}var _o="OWNER/hashproof@v1",Do=3,Uo="hashproof.schema.json",Go=e=>zc(e,{throwIfNoEntry:!1})!==void 0,rs=e=>e instanceof We?e.problems.map(({message:t})=>k(t)).join(`
`):B(e);async function nm(e={}){let t=rm(e.folder??".");if(!C(t))throw new b(`There is no folder ${w(t)}.`);let r=ts(t,N);if(Go(r))throw new b(`${w(r)} is already there. Move it away to start again.`);
let s=e.action??_o;Bo(s);let o=[],n=sm(new URL("../schemas/spec.schema.json",import.meta.url)),i=M(t,n),a=e.fixtures??[await Po(t)],c={fixtures:a.length===1?a[0]:a,hashers:[],schema:`./${i?_(t,n):Uo}`},
m=await om(t,c,e,o),f=new Map([[r,m.text]]);i||f.set(ts(t,Uo),await Qc(n,"utf8"));let p=await jo(t,m.files);f.set(No(p),Lo(s,p)),p.ignored.length>0&&o.push(`git ignores ${F(p.ignored)}: commit what th\
e spec names, or fetch it in the workflow.`);let u=[];for(let[d,h]of f){if(Go(d)){o.push(`Left ${w(_(".",d))} as it is.`);continue}await Xc(em(d),{recursive:!0}),await Vo(d,h,{flag:"wx"}),u.push(_(".",
d)),h.includes(_o)&&o.push("In the workflow, replace OWNER by the account that hosts hashproof."),h.includes(" CHECK: ")&&o.push("See the spec's lines marked CHECK: a model does not state all that it \
needs.")}return{written:u,notes:o}}async function om(e,t,r,s){let o=ts(e,`.hashproof-${Jc()}.yml`),n=()=>Yc(o,{force:!0}),i=yt(n),a=m=>Vo(o,es({...t,hashers:m})),c=m=>({name:m,entry:{type:m},comments:{}});
try{await a([c("pdq")]);let{fixtures:m}=await(await K(o)).findFixtures(),f=await im(e,r,s,async y=>{await a([y]),await mr([m[0].file],{spec:o,log:r.log})}),p=[...f,c("pdq"),...f.length===0?[c("phash")]:
[]],u=()=>a(p).then(()=>Xr({...r,spec:o})),d=await u();for(let{name:y,entry:x}of f)x.threshold=Fo(d.hashers[y]);let h=F(Object.keys(d.hashers),p.length),l=F([t.fixtures].flat());s.unshift(`Measured ${h}\
 on ${v(m.length,"image")} from ${l}.`);let g=new Map(m.map(({path:y})=>[tm(y),y])).values();return{text:es({...t,hashers:p},f.length>0?await u():d),files:[...g,...f.map(({entry:y})=>String(y.model))]}}catch(m){
throw m instanceof b?new b(rs(m)):m}finally{i(),n()}}async function im(e,{model:t,log:r},s,o){let n=t?.map(a=>_(e,L(e,a)))??await Qr(e,"*.onnx"),i=[];for(let a of n){if(!t&&i.length===Do){s.push(`Took\
 the first ${Do} models. Choose others with --model.`);break}await Ps("onnxruntime-node",r);let c=Zc(a).replace(/\.onnx$/i,"");for(;c==="pdq"||i.some(m=>m.name===c);)c+="-2";try{let{entry:m,comments:f}=await Co(
e,a),p={name:c,entry:{...m,threshold:1},comments:{...f,threshold:"The cosine from which two images match, measured on the fixtures."}};await o(p),i.push(p)}catch(m){if(t)throw new b(`Cannot use ${w(a)}\
: ${rs(m)}`);s.push(k(`Left out ${w(a)}: ${rs(m)}`))}}return i}import{mkdir as pm}from"node:fs/promises";import{join as fm}from"node:path";import{readFile as am}from"node:fs/promises";import{join as cm}from"node:path";import{deserialize as mm,serialize as Wo}from"node:v8";var qo="**/shard-*-of-*.hashproof",ot=`hashproof shard ${sr.version}
`;async function Ko(e,t,r){let s=r===void 0?Wo(t):Ze(r,Wo(t)),o=`${ot}${r===void 0?"plain":"sealed"} ${D(s)}
`,n=cm(e,`shard-${t.index}-of-${t.total}.hashproof`);return Y([[n,Buffer.concat([Buffer.from(o),s])]]),n}async function Jo(e,t){let r=await am(e);if(r.toString("utf8",0,ot.length)!==ot)throw new b(`${w(
e)} is not a shard of hashproof ${sr.version}. Use one version for all.`);let s=r.indexOf(`
`,ot.length),o=r.subarray(s+1),[n,i]=r.toString("utf8",ot.length,s).split(" ");if(i!==D(o))throw new b(`${w(e)} is damaged. Run that shard again.`);let a=n==="sealed"?et(await t(),o):o;return a&&mm(a)}async function um(e,t={}){let r=jt(t.accept??[]),s=await hm(await dm(e),t),o=t.baseline??(s.some(({pinned:d})=>d)?void 0:t.history);gm(s,o!==void 0);let{trial:n,digests:i,measured:a,total:c}=s[0];if(t.
private&&!n.spec.private)throw new b("The shards are not private, so their merge cannot be. Make the shards private too.");let m=o===void 0?n:await ym(n,o,t.out),f=At(m)?ge(ue(t),i):[],p=i.map((d,h)=>s[h%
c].measured.rows[Math.floor(h/c)]),u=a.hashers.map((d,h)=>lm(s.map(l=>l.measured.hashers[h])));return t.out!==void 0&&await pm(t.out,{recursive:!0}),zt(Bt(m,f,r),{...a,hashers:u,rows:p},f,{...t,baseline:o,
accept:r})}function lm(e){let t=e.flatMap(s=>s.controls??[]),r=e.flatMap(s=>s.cache??[]);if(r.some(({stale:s})=>s)&&r.some(({cached:s,rechecked:o})=>s>o))throw new b("One shard found its cached hashes\
 stale, and another used its own. Run the shards with --no-cache.");return{fingerprint:e[0].fingerprint,controls:t.find(({fault:s})=>s)??t[0],cache:{cached:he(r.map(({cached:s})=>s)),rechecked:he(r.map(
({rechecked:s})=>s)),stale:r.find(({stale:s})=>s)?.stale}}}async function dm(e){if(e.length===0)throw new b("Name the folders that hold the shards.");let t=[];for(let r of e){let s=C(r)?await ee(qo,{cwd:r}):
[];if(s.length===0)throw new b(`There is no shard in ${w(r)}. Name the output folders of \`run --shard\`.`);t.push(...s.sort().map(o=>fm(r,o)))}return t}async function hm(e,t){let r=async()=>{let n=ue(
t);if(n)return[n];let i=await K(t.spec??N,{checkFiles:!1}).then(a=>a.findFixtures()).catch(()=>{});return i?ge(void 0,await Ae(i.images)):[]},s,o=[];for(let n of e){let i=await Jo(n,()=>s??=r());if(!i)
throw new b(`${w(n)} is private, and cannot be opened here. Give the shards and the merge the same ${Fe}, or give the merge the same spec and fixtures.`);o.push({...i,file:n})}return o.sort((n,i)=>n.index-
i.index)}function gm(e,t){let r=e[0];for(let[n,i]of e.entries()){let a=Object.keys(r.identity).filter(m=>i.identity[m]!==r.identity[m]&&!(m==="baseline"&&t));if(i.total!==r.total&&a.unshift("number of\
 shards"),a.length>0)throw new b(`${w(r.file)} and ${w(i.file)} are not shards of one run: they differ in their ${a.join(", ")}. Run every shard on the same commit, with the same options.`);let c=e[n-
1];if(c?.index===i.index)throw new b(`Shard ${i.index}/${i.total} is there twice: ${w(c.file)} and ${w(i.file)}. Give each once.`)}let s=new Set(e.map(({index:n})=>n)),o=Array.from({length:r.total},(n,i)=>i+
1).filter(n=>!s.has(n));if(o.length>0)throw new b(`Missing ${o.length===1?"shard":"shards"} ${o.map(n=>`${n}/${r.total}`).join(", ")}. See whether every shard ran to its end, and that its folder is am\
ong those given.`)}async function ym({base:e,...t},r,s){if(e&&"live"in e)throw new b(`The shards were run against ${e.live.source}, so the merge takes no other baseline.`);qt({baseline:r,out:s});let o=await(await Wt(
r)).open();if(!o.base&&e?.isTodaysSnapshot)return{...t,base:e};let n=t.notices.filter(i=>!i.startsWith(Kr));return Kt({...t,notices:n},o,{})}var zo=1e4;function wm(e){let[t=0,r=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(e)?.slice(1).map(Number)??[];if(t<1||t>r||r>zo)throw new b(`${w(e)} is not a shard. Write I/N, such as 2/3, with I from 1 to N \
and N up to ${zo}.`);return{index:t,total:r}}async function bm(e){let{index:t,total:r}=wm(e.shard);return Nt(async s=>{let{trial:o,images:n,measure:i}=await Jt(e,s),a=await Ae(n),c=o.spec.private?ge(ue(
e),a)[0]:void 0,{trial:m,measured:f}=await i(o,n.filter(($,O)=>O%r===t-1)),{rows:p,cases:u,hashers:d}=f,{base:h,notices:l,...g}=m,y={fixtures:Zt([n,a]),spec:Zt(g),baseline:Zt(h??null),"hashers or tran\
sforms":Zt([u,d.map(({fingerprint:$})=>$)])},x=e.against!==void 0||e.baseline!==void 0&&!C(e.baseline),S=await Ko(e.out,{index:t,total:r,identity:y,trial:m,pinned:x,digests:a,measured:f},c);return{index:t,
total:r,file:S,measured:p.length,images:n.length}})}var xm=new Set(["file","folder","source","options","env","todayEnv"]);function Zt(e){let t=JSON.stringify(e,(r,s)=>xm.has(r)?void 0:s instanceof Map||
s instanceof Set?[...s]:s);return D(t)}function Sm({index:e,total:t,measured:r,images:s,file:o}){return`Shard ${e}/${t} measured ${r} of ${v(s,"image")} into ${w(o)}. Nothing is judged until the merge\
.`}async function $m(e,t,r,{seed:s=0,decode:o="viewer",...n}={}){let i=_s(typeof e=="string"?e:JSON.stringify(e)),a=Ds(t),c=await js([],n,m=>m.run("transform",{input:t,name:a,decode:o,seed:s,folder:process.
cwd(),steps:i,output:r}));if("unreadable"in c)throw Hs([{name:a,reason:c.unreadable}]);Y([[r,c.encoded]])}export{Se as a,ri as b,si as c,ke as d,gr as e,yr as f,j as g,pe as h,xr as i,Qp as j,Ti as k,Ei as l,jt as m,Nt as n,hc as o,Tc as p,Xr as q,nm as r,um as s,wm as t,bm as u,Sm as v,$m as w};
