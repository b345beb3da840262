import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{A as Ls,B as Ds,E as ht,F as gt,G as Se,H as _s,J as Us,b as de,c as De,f as it,g as os,h as is,i as tr,j as as,k as cs,l as ms,n as mt,p as pt,t as fs,x as Bs,y as Ns,z as dt}from"./chunk-QOFWRTNX.js";
import{a as lt,b as Cs,c as Is,d as We,e as qe,f as W,g as js,h as Hs,j as Fs}from"./chunk-P2UEZ2RC.js";import{a as _e,b as Ue,c as ss,g as ns}from"./chunk-LHLZPVRH.js";import{a as As,c as sr}from"./chunk-QRC5AOPE.js";
import{a as Os,c as Es,d as ks,e as Ms}from"./chunk-XLIJI6ZP.js";import{a as Ps}from"./chunk-U4WHGSF7.js";import{a as V,c as Vs}from"./chunk-R6D25UMB.js";import{a as Qt}from"./chunk-TGNZ2OMH.js";
import{a as Ve}from"./chunk-VOE6FGZK.js";import{c as rr,d as Rs,e as Ts}from"./chunk-NRQP6YRH.js";import{A as Ge,D as vs,a as Q,b as ot,i as us,r as ds,s as hs,u as gs,w as _,y as Ss,z as $s}from"./chunk-5SYQ6NQJ.js";
import{a as L,q as ls}from"./chunk-ENAASDAD.js";import{a as K}from"./chunk-J2IIQPOK.js";import{a as B,b as xe}from"./chunk-RVJMEL3M.js";import{a as Zt,b as D,d as Z,g as at,i as ct,j as es,
k as se,l as C,o as ts,y as ps}from"./chunk-XITSCQFU.js";import{a as N,b as U,c as X,d as F,e as P,g as Le}from"./chunk-S7A2NC5F.js";import{a as ys,b as ws,c as bs,d as xs}from"./chunk-YDMBK6XT.js";
import{c as ut}from"./chunk-GAOVCWKL.js";import{h as er,j as rs}from"./chunk-2WIBGGCN.js";import{a as w,b as v,c as j,e as H,f as E}from"./chunk-22EOE5YD.js";import{a as b,b as A,c as Zr}from"./chunk-WCDVIEFT.js";
import{a as ft}from"./chunk-RMSYMMWM.js";import{b as Go,d as Ne}from"./chunk-EOWDN356.js";var un=Go((Fp,hr)=>{var Et=process||{},pn=Et.argv||[],Tt=Et.env||{},gi=!(Tt.NO_COLOR||pn.includes("--no-color"))&&(!!Tt.FORCE_COLOR||pn.includes("--color")||Et.platform==="win32"||(Et.stdout||{}).isTTY&&
Tt.TERM!=="dumb"||!!Tt.CI),yi=(e,t,r=e)=>s=>{let n=""+s,o=n.indexOf(t,e.length);return~o?e+wi(n,t,r,o)+t:e+n+t},wi=(e,t,r,s)=>{let n="",o=0;do n+=e.substring(o,s)+r,o=s+t.length,s=e.indexOf(t,o);while(~s);
return n+e.substring(o)},fn=(e=gi)=>{let t=e?yi:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),
italic:t("\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t(
"\x1B[31m","\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B\
[39m"),gray:t("\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),
bgMagenta:t("\x1B[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[\
39m"),yellowBright:t("\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t(
"\x1B[100m","\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t(
"\x1B[105m","\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};hr.exports=fn();hr.exports.createColors=fn});import{mkdir as Ko}from"node:fs/promises";import{join as or}from"node:path";function yt({fingerprint:e,version:t,threshold:r,cases:s,distinct:n}){let o=it(s);return{fingerprint:e,version:t,threshold:r,...o.length>0&&{mean:De(o.map(i=>i.mean)),matchRate:De(o.map(i=>i.matchRate))},
...n&&{differentMean:n.mean,falseMatchRate:n.falseMatches/n.pairs,auc:n.auc}}}var nr=1,qo=Z({fingerprint:Ue("SHA-256 of the hasher's type, options and files."),version:D(Ue("The spec's `version`.")),threshold:se(),mean:D(_e("Mean similarity, over the cases that are meant to mat\
ch.")),matchRate:D(_e("Match rate, over the same cases.")),differentMean:D(_e("Mean similarity of different images.")),falseMatchRate:D(_e("The share of pairs of different images that match.")),auc:D(
se())}),Gs=Z({format:es(nr),id:C({pattern:"^[0-9a-f]+$",description:"The entry is runs/ID.json, and its results are results/ID.json."}),content:Ue("A digest of what was measured; equal for a repeat."),
commit:D(C()),date:Ue("When the run was set off, or else recorded, in ISO 8601 and UTC."),status:at(["pass","fail"],{description:"The newest run that passed is the baseline."}),hashers:ts(C(),qo)},{title:"\
hashproof history entry"});async function $e(e){if(!F(e))throw new b(`There is no history folder at ${w(e)}.`);let t=[];for(let r of await Q("runs/*.json",{cwd:e}))t.push(await os(or(e,r),Gs,"a history entry"));return t.length===
0&&await Jo(e),t.sort((r,s)=>r.date+r.id<s.date+s.id?-1:1)}async function Jo(e){let t=(await Q("**",{cwd:e})).filter(s=>!/^readme/i.test(s)),r=t.some(s=>/^(runs|results)\/[\da-f]+\.json\..*partial$|^runs\/[\da-f]+\.json$/.
test(s));if(!(t.length===0||r))throw new b(`${w(e)} holds other files, and no history. Name a history folder, an empty one, or a results.json.`)}function ir(e,{id:t}){return or(e,"results",`${t}.json`)}
var Ws=e=>L(JSON.stringify(e)).slice(0,20);async function zo(e,t,r={}){let{commit:s,run:n,date:o=new Date}=r,i=Ws([t.fixtures,t.hashers,t.gate,t.sealed]);await Ko(e,{recursive:!0});let a=await $e(e),c=n===
void 0?a.findLast(l=>l.commit===s&&l.content!==i):void 0,p=Ws([s,n,i,c?.id]),[f,m]=[a.find(l=>l.id===p),a.at(-1)];if(f&&(f.status==="pass"||t.status==="fail")||m&&m.commit===s&&m.content===i&&m.status===
t.status)return!1;let u=a.findLast(l=>l.commit===s&&l!==f),h=Math.max(f?Date.parse(f.date):o.getTime(),u?Date.parse(u.date)+1:0),d={format:nr,id:p,content:i,commit:s,date:new Date(h).toISOString(),status:t.
status,hashers:Object.fromEntries(Object.entries(t.hashers).map(([l,g])=>[l,yt(g)]))};return K([[ir(e,d),`${JSON.stringify(t)}
`],[or(e,"runs",`${p}.json`),`${JSON.stringify(d,null,2)}
`]]),!0}async function Yo(e){return(await import("./chunk-LUEAH6VG.js")).importFiles(e)}function k(e){return e===void 0?"":j(e<1-1e-9?Math.min(e,.999):e,1)}function J(e){return e>0&&e<.01?"less than 0.01":e.toLocaleString("en-US",{maximumSignificantDigits:2,notation:e>=1e15?"scientific":e>=1e6?"compact":"standard",compactDisplay:"long"})}function ne(e){return e===
0?"none":e>.1?j(e,0):`1 in ${J(1/e)}`}function qs({estimate:e,low:t,high:r},s){if(e===void 0)return`up to ${J(r)} ${s}`;let n=J(t)===J(r)?"":` (${J(t)} to ${J(r)})`;return`about ${J(e)} ${s}${n}`}function Xo({
database:e,queries:t,falseMatches:r,flaggedAccounts:s,flagAfter:n,imagesNeeded:o}){let i=s?` and, if uploads are independent, ${qs(s,`accounts flagged at ${v(n,"match","matches")}`)}`:"",a=o?`; that i\
s an extrapolation, which about ${J(o)} images would settle`:"",c=p=>Number(p.toPrecision(2))===p?J(p):p.toLocaleString("en-US");return`, so ${c(t)} queries against ${c(e)} images would give ${qs(r,"f\
alse matches")}${i}${a}`}function ve(e,{threshold:t,distinct:r,cases:s}){let n=it(s).map(({matchRate:h})=>h),o=n.length>0?De(n):void 0,{pairs:i,falseMatches:a,rateLowerBound:c,rateUpperBound:p,scale:f}=r,
m=o===void 0?"":`${k(o)} of edited copies and `,u=a===0?`none of ${v(i,"pair")} of different images, which only shows that the rate is below ${ne(p)}`:`${ne(a/i)} pairs of different images (${ne(c)} t\
o ${ne(p)})`.replace("% pairs","% of pairs");return`At ${k(t)}, ${w(e)} matches ${m}${u}${f?Xo(f):""}.`}function Oe(e){return e===0?"no false match":`a false-match rate of ${ne(e)}`}function Re({misses:e}){
return e.length===0?"no edit":H(e.map(t=>t.case))}function Te({imagesNeeded:e}){return e?`This is an extrapolation: a rate so low takes about ${J(e)} images to measure.`:""}function wt(e,{length:t,distinct:r}){
let{lookAlikes:s,misidentified:n,bits:o,closest:i=[]}=r??{},[a]=i,[c]=n?.examples??[],[p]=s?.categories??[];return[a&&`the closest different images are ${w(a.a)} and ${w(a.b)}, at ${k(a.similarity)}`,
s&&p&&`images of one category average ${k(s.within)}, against ${k(s.between)} between categories; most alike is ${w(p.name)} at ${k(p.mean)}`,n&&c&&`${n.count.toLocaleString("en-US")} of ${v(n.copies,
"copy","copies")} are nearer to another image than to their own, such as ${w(c.a)} after ${w(c.case)}, to ${w(c.b)}`,o&&`its ${t} bits act as about ${Math.round(o.effective)} independent ones; ${v(o.biased.
length,"is","are")} biased and ${v(o.correlatedPairs,"pair is","pairs are")} correlated`].flatMap(m=>m?[`${w(e)}: ${m}.`]:[])}function bt(e){return Object.entries(e).filter(r=>r[1].distinct!==void 0).
sort(([,r],[,s])=>(s.distinct.advice.recall??0)-(r.distinct.advice.recall??0))}var Ke={mean:"mean",matchRate:"match rate",recall:"recall",separation:"separation",auc:"AUC",equalErrorRate:"equal-error rate",averagePrecision:"\xB5AP",recallAtTarget:"recall at target rate",recallAtPrecision:"\
recall at target precision"},ee={worse:"worse",better:"better",unclear:"not conclusive",same:"within tolerance"};function ar({before:e,after:t}){let r=Math.abs(t-e)*100;return`${k(e)} \u2192 ${k(t)}${r<
.05?"":` ${t>e?"\u25B2":"\u25BC"} ${r.toFixed(1)}`}`}var Ks=["worse","better","unclear","same"],cr=(e,t)=>Ks.indexOf(e.verdict)-Ks.indexOf(t.verdict);function Ee({separation:e,falseMatches:t,overall:r,
cases:s,curves:n}){let o=(f,m)=>({id:m,figure:Ke[f.figure],text:ar(f),verdict:f.verdict,amount:f.after-f.before}),i=(f,m)=>f===void 0?"nowhere":`${f}${m}`,a=[...n.map(({id:f,unit:m,before:u,after:h,verdict:d})=>({
id:f,figure:"holds to",text:`${i(u,m)} \u2192 ${i(h,m)}`,verdict:d})),...s.flatMap(({id:f,changes:m})=>m.map(u=>o(u,f)))].filter(({verdict:f})=>f!=="same");a.sort((f,m)=>Math.abs(m.amount??1)-Math.abs(
f.amount??1));let c=[...e?[e]:[],...r].map(f=>o(f));return[...(t?[t]:[]).filter(({before:f,after:m})=>f!==m).map(({before:f,after:m,verdict:u})=>({figure:"false matches",text:`${ne(f)} \u2192 ${ne(m)}`,
verdict:u})),...c.some(({amount:f})=>f!==0)?c:[],...a].sort(cr)}function oe({hasher:e,against:t,baseVersion:r,fixtures:s,tested:n,compatibility:o},{hashers:i,fixtures:a}){let{version:c,distinct:p}=i[e]??
{},f=c!==r&&c!==void 0&&r!==void 0?` (${w(r)} \u2192 ${w(c)})`:"",m=pt({hasher:e,against:t})+f,{changed:u,drifted:h,sameLength:d,required:l}=o,g=`${u===0?"none":u} of ${v(s,"hash","hashes")} changed`,
y=d?u===0?"":`, and ${h===0?"all still":`${h} no longer`} match their old hash`:", to another length",x=n?"":" Too few fixtures for a statistical test, so the tolerance alone decides.",$=u>0&&p&&p.images>
a.length?" Of the figures compared, only false matches count the extra images.":"";return`${m}: ${g}${y}${l===!1&&u>0?" (not gated)":""}.${x}${$}`}function ke({added:e,gone:t,incomparable:r}){let s=(i,a)=>i.
length>0?[`${v(i.length,a)} (${H(i,5)})`]:[],n=({hashers:i,cases:a,fixtures:c})=>[...s(i,"hasher"),...s(a,"case"),...s(c,"fixture")],o={New:n(e),Gone:n(t),"Not comparable, because the transform now gi\
ves other pixels":s(r,"case")};return Object.entries(o).flatMap(([i,a])=>a.length>0?[`${i}: ${a.join(", ")}.`]:[])}function ie({holdsTo:e,unit:t,required:r,points:s,limit:n}){let o=fs(s,r),i=o<0?[]:s.slice(o).filter(({matchRate:c})=>c>=r),a=[e===void 0?`does not hold even at ${s[0]?.value}${t}`:`holds to ${e}${t}`];
return a.push(o<0?"the end of the range":e===void 0?"":`breaks at ${s[o].value}${t}`),i.length>0&&a.push(`holds again at ${i.map(({value:c})=>c+t).join(", ")}`),a.filter(Boolean).join(", ")+(n===void 0?
"":` (expected ${n}${t})`)}function xt({points:e}){return e.map(({matchRate:t})=>"\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588"[Math.max(0,Math.min(7,Math.floor(t*7)))]).join("")}var Qo=["fail","pass","ungated"],Zo={"min-similarity":"min \u2265","mean-similarity":"mean \u2265","match-rate":"match rate \u2265","max-similarity":"max \u2264"};function Je(e){return Qo.find(t=>e.includes(
t))??"ungated"}function ae({comparisons:e,failures:t,accepted:r},s,{cases:n,curves:o}){let i=m=>new Set(m.flatMap(u=>u.hasher===s&&u.kind==="regression"?[u.case]:[])),[a,c]=[i(t),i(r)],p=new Set(e.flatMap(
m=>m.hasher===s?m.cases.map(({id:u})=>u):[])),f=new Map;for(let{points:m,limit:u,required:h}of o)for(let d of m.slice(0,m.findIndex(({value:l})=>l===u)+1))f.set(d.case,Math.max(h,f.get(d.case)??0));return n.
map(m=>{let{id:u,checks:h,matchRate:d}=m,l=h.map(Js),g=f.get(u);return g!==void 0&&l.push(Js({expect:"match-rate",limit:g,passed:d>=g})),c.has(u)?l.push({outcome:"ungated",text:"regression accepted"}):
p.has(u)&&l.push({outcome:a.has(u)?"fail":"pass",text:"must not regress"}),{...m,outcome:Je(l.map(({outcome:y})=>y)),limits:[...new Set(l.map(({text:y})=>y))].join(", ")||"not gated"}})}function Js({expect:e,
limit:t,passed:r}){return{outcome:r?"pass":"fail",text:`${Zo[e]} ${Number((t*100).toPrecision(10))}%`}}function St({comparisons:e,failures:t},r,{distinct:s}){return e.some(({hasher:i,falseMatches:a})=>i===
r&&a?.verdict==="worse")&&t.some(({hasher:i,kind:a})=>i===r&&a==="separation")?"fail":s?.outcome??"ungated"}function $t(e,t,{cases:r,curves:s}){let n=new Map;for(let o of r){let i=n.get(o.id);n.set(o.
id,{...i,...o,checks:[...i?.checks??[],...o.checks]})}return ae(e,t,{cases:[...n.values()],curves:s})}function Me(e){let{fixtures:t,hashers:r,failures:s,accepted:n,baseline:o,comparisons:i,caveats:a=[]}=e,c=Object.values(r),p=Math.max(ei(e),s.length),f=Object.entries(r).flatMap(([l,g])=>ae(e,l,g)).filter(
({outcome:l})=>l==="ungated").length,m=new Set(c.flatMap(({cases:l})=>l.map(({id:g})=>g))),u=i.some(({against:l})=>l===void 0),h=[`${v(c.length,"hasher")}, ${v(m.size,"case")}, ${v(t.length,"fixture")}\
.`,o?`${u?"Compared":"Nothing pairs"} with ${o.source}.`:"No baseline.",...f>0?[`${v(f,"result")} measured but not gated.`]:[],...a].join(" "),d=(l,g)=>({outcome:l,headline:g,scope:h,checks:p});return s.
length>0?d("fail",`${s.length} of ${v(p,"check")} failed`):p===0?d("ungated","measured, but nothing was checked"):n.length>0?d("pass",`passed, with ${v(n.length,"failure")} accepted`):d("pass",p===1?"\
the one check passed":`all ${v(p,"check")} passed`)}function ei({hashers:e,comparisons:t,baseline:r,snapshot:s,failures:n,accepted:o}){let i=Object.values(e).flatMap(({cases:m,curves:u,distinct:h,checks:d,
pairs:l})=>[...d,...l,...m.flatMap(({checks:g})=>g),...[...u,h].filter(g=>g?.limit!==void 0)]),a=t.flatMap(({cases:m,overall:u,separation:h,falseMatches:d,compatibility:l})=>[...m,u[0],h??d?.gated,l.required!==
!1]),c=[...n,...o].filter(({kind:m})=>m==="loosened").length,p=i.length+a.filter(Boolean).length+Math.max(c,r?1:0),f=[...Object.values(e).map(({controls:m})=>m),s].filter(Boolean).length;return p>0||n.
length>0?p+f:0}function Pe({metric:e,length:t,threshold:r}){return`${e==="hamming"?v(t,"bit"):`cosine of ${v(t,"value")}`}, matches from ${k(r)}`}function ce({distinct:e}){if(!e)return"not measured";let t=e.
outcome==="ungated"?", not gated":"";return`${e.falseMatches.toLocaleString("en-US")} of ${v(e.pairs,"pair")} match, the closest at ${k(e.max)}${t}`}function pr(e){let t=({kind:i,hasher:a=""})=>i!=="loosened"&&Object.hasOwn(e.hashers,a)?a:void 0,r=[...e.baseline?[G("loosened","pass",`Compared with ${e.baseline.source}.`)]:[],...e.snapshot?[G("snap\
shot","pass",e.snapshot.file)]:[]],s=[...Object.entries(e.hashers).map(([i,a])=>({name:i,cases:zs(ti(e,i,a),e,c=>t(c)===i)})),{name:"hashproof",cases:zs(r,e,i=>t(i)===void 0)}].filter(({cases:i})=>i.length>
0),n=s.map(({name:i,cases:a})=>ze("testsuite",{name:i,...Ys(a)},a.map(c=>ri(i,c)))),o=s.flatMap(({cases:i})=>i);return`<?xml version="1.0" encoding="UTF-8"?>
${ze("testsuites",{name:"hashproof",...Ys(o)},n)}
`}function G(e,t,r=""){return{name:e,outcome:t,detail:r,failures:[],accepted:[]}}function ti(e,t,r){let s=a=>a?"pass":"fail",n=e.comparisons.filter(a=>a.hasher===t),o=n.map(a=>oe(a,e)).join(" "),i=n.some(
({compatibility:a})=>a.required!==!1);return[...$t(e,t,r).map(({id:a,outcome:c,mean:p,min:f,matchRate:m,limits:u})=>G(a,c,`mean ${j(p)}, min ${j(f)}, match rate ${j(m)} (${u})`)),...r.curves.map(a=>G(
a.id,a.outcome,ie(a))),...r.controls?[G("control",r.controls)]:[],G("distinct",r.distinct?.outcome??"ungated",ce(r)),...r.checks.map(({expect:a,actual:c,passed:p})=>G(a,s(p),`${c??""}`)),...r.pairs.map(
a=>G(mt(a),s(a.passed),j(a.similarity))),...n.length>0?[G("compatibility",i?"pass":"ungated",o)]:[],...n.some(a=>a.separation??a.falseMatches?.gated)?[G("separation","pass")]:[],...n.some(({overall:a})=>a.
length>0)?[G("regression","pass")]:[]]}function zs(e,t,r){let s=new Map;for(let o of e)Je([s.get(o.name)?.outcome,o.outcome])===o.outcome&&s.set(o.name,o);let n=o=>{let i=o.check??o.case??o.kind;return s.
get(i)??s.set(i,G(i,"ungated")).get(i)};for(let o of t.accepted.filter(r))n(o).accepted.push(o),o.case===void 0&&(n(o).outcome="ungated");for(let o of t.failures.filter(r))n(o).failures.push(o),n(o).outcome=
"fail";return[...s.values()]}function Ys(e){let t=r=>e.filter(s=>s.outcome===r).length;return{tests:e.length,failures:t("fail"),errors:0,skipped:t("ungated")}}function ri(e,{name:t,outcome:r,detail:s,
failures:n,accepted:o}){let i=n.map(({message:p})=>p),a={type:n[0]?.kind??"expectation",message:i[0]??s},c=o.length>0?`Accepted: ${o.map(({message:p})=>p).join(" ")}`:"Not gated.";return ze("testcase",
{classname:e,name:t},[...r==="fail"?[ze("failure",a,i.map(mr))]:[],...r==="ungated"?[ze("skipped",{message:c},[])]:[],...s?[`<system-out>${mr(s)}</system-out>`]:[]])}function ze(e,t,r){let s=[e,...Object.
entries(t).map(([n,o])=>`${n}="${mr(String(o))}"`)].join(" ");return r.length===0?`<${s}/>`:[`<${s}>`,...r,`</${e}>`].join(`
`)}function mr(e){return E(e).replace(/[\p{Cs}\ufffe\uffff]/gu,"\uFFFD").replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}var vt=e=>`add the label \`hashproof:accept-${e}\` and run the job again, or pass \`--accept ${e}\``,Ce={expectation:"Fix the hasher, or change the spec if the new figure is acceptable.",distinct:"Rai\
se the hasher's `threshold`, or group views of one item under `distinct.same`.",control:"Make the hasher's answer depend on the image alone: seed whatever is random, and let a file that it cannot read\
 be an error. Edited copies reach a command as PNG files.",snapshot:"Commit the file that it writes. A pull request is still compared with its base's snapshot.",regression:`If the loss of robustness i\
s meant, ${vt("regression")}.`,separation:`Check the model for a collapse, as after a bad export or quantisation. If it is meant, ${vt("separation")}.`,compatibility:`Stored hashes need a re-index. To\
 accept that, ${vt("compatibility")}.`,loosened:`If the weaker gate is meant, ${vt("loosened")}.`};function si(e){return e.length}function Ot(e,t){let r=t||{},s=(r.align||[]).concat(),n=r.stringLength||si,o=[],i=[],a=[],c=[],p=0,f=-1;for(;++f<e.length;){let l=[],g=[],y=-1;for(e[f].length>p&&(p=e[f].
length);++y<e[f].length;){let x=ni(e[f][y]);if(r.alignDelimiters!==!1){let S=n(x);g[y]=S,(c[y]===void 0||S>c[y])&&(c[y]=S)}l.push(x)}i[f]=l,a[f]=g}let m=-1;if(typeof s=="object"&&"length"in s)for(;++m<
p;)o[m]=Xs(s[m]);else{let l=Xs(s);for(;++m<p;)o[m]=l}m=-1;let u=[],h=[];for(;++m<p;){let l=o[m],g="",y="";l===99?(g=":",y=":"):l===108?g=":":l===114&&(y=":");let x=r.alignDelimiters===!1?1:Math.max(1,
c[m]-g.length-y.length),S=g+"-".repeat(x)+y;r.alignDelimiters!==!1&&(x=g.length+x+y.length,x>c[m]&&(c[m]=x),h[m]=x),u[m]=S}i.splice(1,0,u),a.splice(1,0,h),f=-1;let d=[];for(;++f<i.length;){let l=i[f],
g=a[f],y=r.fillRows===!1?Math.max(1,i[f===1?0:f].length):p;m=-1;let x=[];for(;++m<y;){let S=l[m]||"",$="",R="";if(r.alignDelimiters!==!1){let O=c[m]-(g[m]||0),T=o[m];if(T===114)$=" ".repeat(O);else if(T===
99){let M=O/2;O%2?($=" ".repeat(M+.5),R=" ".repeat(M-.5)):($=" ".repeat(M),R=$)}else R=" ".repeat(O)}r.delimiterStart!==!1&&!m&&x.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&S==="")&&(r.delimiterStart!==
!1||m)&&x.push(" "),r.alignDelimiters!==!1&&x.push($),x.push(S),r.alignDelimiters!==!1&&x.push(R),r.padding!==!1&&x.push(" "),(r.delimiterEnd!==!1||m!==y-1)&&x.push("|")}d.push(r.delimiterEnd===!1?x.join(
"").replace(/ +$/,""):x.join(""))}return d.join(`
`)}function ni(e){return e==null?"":String(e)}function Xs(e){let t=typeof e=="string"?e.codePointAt(0):0;return t===67||t===99?99:t===76||t===108?108:t===82||t===114?114:0}function Qs(e){return e.split(/("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*"|`[^`"]+`)/u).map((t,r)=>r%2===0?{text:t,literal:!1}:{text:t.startsWith("`")?t.slice(1,-1):JSON.parse(t),literal:!0})}var oi=200,ii=3e3;function fr(e,t=oi){let r=[...E(e.slice(0,2*t+1))];return r.length>t?`${r.slice(0,t).join("")}\u2026`:r.join("")}function I(e){return/^[^`|<]+$/.test(e)?`\`${fr(e)}\``:ur(e)}function ur(e){
return`<code>${fr(e).replace(/[!-/:-@[-`{-~]/g,t=>`&#${t.charCodeAt(0)};`)}</code>`}function me(e){return Qs(fr(e,ii)).map(({text:t,literal:r})=>r?I(t):ai(t)).join("")}function ai(e){return e.replace(
/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,"$&&#8203;")}function Zs(e){let t=(e.match(/`+/g)??[]).reduce((s,n)=>Math.max(s,n.length),2),r="`".repeat(t+1);return`${r}text\

${e}
${r}`}var lr={pass:"\u2705",fail:"\u274C",ungated:"\u2796"};function pe(e,t){let r=e.slice(0,t).map(s=>`- ${me(s)}`);return e.length>t&&r.push(`- \u2026 and ${e.length-t} more, in \`results.json\``),r.join(
`
`)}function Rt(e,t){return{important:e==="fail",cells:[lr[e],...t]}}function te(e,t,r){if(t.length===0)return"";let s=new Set(t.toSorted((a,c)=>Number(c.important??0)-Number(a.important??0)).slice(0,r)),
n=t.filter(a=>s.has(a)).map(({cells:a})=>a),o=e.map(a=>a.endsWith(":")?"r":""),i=t.length>r?`

\u2026 and ${v(t.length-r,"more row")}, in \`results.json\`.`:"";return Ot([e.map(a=>a.replace(/:$/,"")),...n],{align:o,alignDelimiters:!1})+i}function Ie(e,t){return t&&`<details><summary>${e}</summa\
ry>

${t}

</details>`}var en=["Hasher","Case","Figure","Change","",""],ci=15;function rn(e,t){let{comparisons:r,baseline:s}=e;if(r.length===0&&!s)return[];let n=[...r.map(f=>oe(f,e)),...s?ke(s):[]],o=r.flatMap(f=>Ee(f).map(
m=>({...m,who:pt(f)}))).sort(cr),i=({id:f,verdict:m})=>m==="same"||f!==void 0&&m==="unclear",a=o.filter(f=>!i(f)).slice(0,ci),c=o.filter(f=>!a.includes(f)),p=c.every(i)?`${v(c.length,"change")} within\
 the tolerance or not conclusive`:v(c.length,"more change");return["### What changed",pe(n,t),te(en,a.map(tn),t),Ie(p,te(en,c.map(tn),t))]}function tn({who:e,id:t,figure:r,text:s,verdict:n,amount:o}){
let i=n==="worse"?`**${ee[n]}**`:ee[n];return{cells:[me(e),t===void 0?"overall":I(t),r,s,mi(o??0),i]}}function mi(e){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(e)*50)))}var pi=2,fi=15,ui=40;function sn({hashers:e,comparisons:t},r){return r<fi?[]:Object.entries(e).flatMap(([n,{curves:o}])=>o.flatMap(i=>{let a=t.find(f=>f.hasher===n&&f.curves.some(({id:m,verdict:u})=>m===
i.id&&(u==="worse"||u==="better")));if(!a&&i.outcome!=="fail"||i.points.length<3||i.points.length>ui)return[];let c=i.points.map(f=>a?.cases.find(({id:m})=>m===f.case)?.changes.find(({figure:m})=>m===
"matchRate")?.before),p=c.every(f=>f!==void 0)?{label:a?.against===void 0?"the baseline":I(a.against),rates:c}:{label:"the limit",rates:i.points.map(()=>i.required)};return li(n,i,p)})).slice(0,pi)}function li(e,{
id:t,points:r},s){let n=o=>`[${o.map(i=>(i*100).toFixed(1)).join(", ")}]`;return[`${I(e)} along ${I(t)}: the bars are this run, and the line is ${s.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:o})=>`"${o}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${n(r.map(({matchRate:o})=>o))}`,`  line ${n(s.rates)}`,"```"].join(`
`)}function nn(e,t){let r=bt(e.hashers),[s]=r;if(!s)return[];let n=r.map(([a,{distinct:c}])=>({cells:[I(a),k(c.advice.recall),c.advice.threshold===void 0?"none is strict enough":I(`threshold: ${c.advice.
threshold}`),c.advice.recall===void 0?"":me(Re(c.advice)),...[c.auc,c.equalErrorRate,c.averagePrecision].map(k)]})),{advice:o}=s[1].distinct,i=[`Ranked at ${Oe(o.target)}. ${Te(o)}`.trim(),te(["Hasher",
"Recall:","Line to commit","Would miss","AUC:","Equal error:","\xB5AP:"],n,t),pe(r.flatMap(([a,c])=>wt(a,c)),t)];return[pe(r.map(([a,c])=>ve(a,c)),t),Ie("Thresholds and false matches",i.join(`

`))]}function on(e,t){let r=Object.entries(e.hashers).map(([s,n])=>{let o=ae(e,s,n).map(({outcome:f})=>f),i=e.failures.some(f=>f.hasher===s),a=n.checks.length+n.pairs.length>0?"pass":"ungated",c=i?"fail":Je(
[...o,n.distinct?.outcome,a]),p=n.version===void 0?I(s):`${I(s)} ${I(n.version)}`;return Rt(c,[p,Pe(n),di(o),ce(n)])});return te(["","Hasher","Hash","Cases","Different images"],r,t)}function di(e){return Object.
entries({fail:"failed",pass:"passed",ungated:"not gated"}).flatMap(([s,n])=>{let o=e.filter(i=>i===s).length;return o>0?[`${o} ${n}`]:[]}).join(", ")||"none"}function an({hashers:e},t){let r=Object.entries(
e).flatMap(([s,{curves:n}])=>n.map(o=>Rt(o.outcome,[I(s),I(o.id),xt(o),ie(o)])));return te(["","Hasher","Range","Match rate","Breaking point"],r,t)}function cn(e,t){return Object.entries(e.hashers).slice(
0,t).map(([r,s])=>{let n=ae(e,r,s).map(({id:o,test:i,mean:a,min:c,matchRate:p,outcome:f,limits:m})=>Rt(f,[i===void 0?"":I(i),I(o),...[a,c,p].map(k),m]));return Ie(`${ur(r)}: ${v(n.length,"case")}`,te(
["","Test","Case","Mean:","Min:","Match rate:","Expected"],n,t))})}function dr(e,t=Number.POSITIVE_INFINITY){let r=mn(e,Number.POSITIVE_INFINITY);for(let s=1e3;Buffer.byteLength(r)>t&&s>0;)s=Math.floor(s*.7),r=mn(e,s);return r}function jp(e){return`## \u26A0\uFE0F hashproof co\
uld not run

${Zs(e.slice(0,8e3))}
`}function mn(e,t){let{outcome:r,headline:s,scope:n}=Me(e);return`${[`## ${lr[r]} hashproof: ${s}`,me(n),...hi(e,t),...rn(e,t),...sn(e,t),on(e,t),an(e,t),...nn(e,t),pe(e.notices,Math.min(t,20)),...cn(
e,t)].filter(Boolean).join(`

`)}
`}function hi({failures:e,accepted:t},r){let s=o=>pe(o.map(({message:i})=>i),Math.min(r,10));return[...[...new Set(e.map(({kind:o})=>o))].flatMap(o=>[`### Failed: ${o}`,s(e.filter(i=>i.kind===o)),Ce[o]]),
...t.length>0?["### Accepted",s(t)]:[]]}var ln=Ne(un(),1);function bi(e,t=!1){let{bold:r,dim:s,green:n,red:o,yellow:i}=ln.default.createColors(t),a={pass:n("\u2713"),fail:o("\u2717"),ungated:s("\u2013")},c=[];for(let[d,l]of Object.entries(e.hashers)){let g=l.
cases.reduce((S,{id:$})=>Math.max(S,$.length),16),y=(S,$,R)=>`  ${S} ${E($).padEnd(g)}  ${R}`,x=S=>S.map($=>$.padStart(6)).join("  ");c.push(`${r(E([d,l.version??[]].flat().join(" ")))} ${s(`(${Pe(l)}\
)`)}`),l.cases.length>0&&c.push(s(y(" ","",x(["mean","min","match"]))));for(let{id:S,mean:$,min:R,matchRate:O,outcome:T,limits:M}of ae(e,d,l))c.push(y(a[T],S,`${x([$,R,O].map(k))}  ${s(M)}`));for(let S of l.
curves)c.push(y(a[S.outcome],S.id,`${xt(S)}  ${ie(S)}`));c.push(y(a[St(e,d,l)],"different images",ce(l)),"")}for(let[d,l]of bt(e.hashers)){let{advice:g}=l.distinct;if(c.push(E(ve(d,l))),g.threshold===
void 0||g.recall===void 0)continue;let y=`matches ${k(g.recall)} of copies and would miss ${Re(g)}`;c.push(s(E(`  For ${Oe(g.target)}, \`threshold: ${g.threshold}\` ${y}. ${Te(g)}`).trimEnd()))}c.at(-1)&&
c.push("");for(let d of e.comparisons){let l=Ee(d).filter(({id:g,verdict:y})=>g===void 0||y!=="unclear");c.push(E(oe(d,e)));for(let{id:g="overall",figure:y,text:x,verdict:S}of l)c.push(`  ${E(g)}, ${y}\
: ${x} ${(S==="worse"?o:s)(ee[S])}`)}c.at(-1)&&c.push("");let p=e.baseline?ke(e.baseline):[];for(let d of[...p,...e.notices])c.push(`${i("note")} ${E(d)}`);for(let{message:d}of e.accepted)c.push(`${i(
"accepted")} ${E(d)}`);for(let{message:d}of e.failures)c.push(`${a.fail} ${E(d)}`);for(let d of new Set(e.failures.map(({kind:l})=>l)))c.push(s(Ce[d]));c.at(-1)&&c.push("");let{outcome:f,headline:m,scope:u}=Me(
e),h={pass:n("PASS"),fail:o("FAIL"),ungated:i("UNCHECKED")}[f];return`${[...c,`${r(h)}: ${m}. ${E(u)}`].join(`
`)}
`}function xi(e){return e.length===0?`The history is empty.
`:[...new Set(e.flatMap(({hashers:r})=>Object.keys(r)))].map(r=>`${E(r)}

${$i(e,r)}
`).join(`
`)}var Si=["mean","matchRate","differentMean","falseMatchRate"];function gr(e,t){let r=[],s=({hashers:n,status:o})=>JSON.stringify([n[t].fingerprint,n[t].version,o]);for(let n of e.filter(({hashers:o})=>Object.
hasOwn(o,t))){let o=r.at(-1);o&&s(o[0])===s(n)?o.push(n):r.push([n])}return r}function $i(e,t){let r=gr(e,t),s=r.map((o,i)=>{let{date:a,commit:c="",status:p}=o[0],f=o.at(-1).hashers[t],m=r.slice(0,i).
findLast(([h])=>h.status==="pass")?.at(-1)?.hashers[t],u=Si.map(h=>{let[d,l]=[f[h],m?.[h]];return d===void 0?"":j(d)+(l===void 0||j(l)===j(d)?"":d>l?" \u25B2":" \u25BC")});return[a.slice(0,10),c.slice(
0,7),f.version??"",f.fingerprint.slice(0,8),`${o.length}`,p,...u].map(E)});return Ot([["Since","Commit","Version","Model","Runs","Status","Copies","Match rate","Different","False matches"],...s])}import{randomUUID as Mc}from"node:crypto";import{lstatSync as Pc,rmSync as Cc}from"node:fs";import{mkdir as Ic,readFile as jc,writeFile as Bo}from"node:fs/promises";import{basename as Hc,dirname as Fc,
extname as Ac,join as Jr,resolve as Bc}from"node:path";import{fileURLToPath as Nc}from"node:url";function kt(e){let t=e.flatMap(r=>r.split(/[\s,]+/)).filter(Boolean);return[...new Set(t)].map(r=>{let s=Ve.find(n=>n===r);if(!s)throw new b(`Cannot accept ${w(r)}. ${Ps(r,Ve)}`);return s})}import{statSync as Ti}from"node:fs";import{readFile as Ei}from"node:fs/promises";function dn({decode:e,maxSize:t,seed:r,folder:s},n,{cache:o=!0,...i}){let a=o?Ds(`thumbnails ${Ls()} ${e} ${t}`):void 0,c=new Map,p=d=>c.get(d)??c.set(d,a?.read(d)??new Map).get(d),f=new Set,m=new Set,
u,h=({sha256:d},{key:l,cacheable:g},y)=>{p(d).set(l,y),g?f.add(d):m.add(l)};return{wants:({path:d,sha256:l},{key:g})=>n.has(d)&&!p(l).has(g),keep:h,adopt(d){u=Promise.resolve(d)},async take(d,l){let{file:g,
path:y,sha256:x}=d,S=p(x),$=l.filter(({key:R})=>!S.has(R));if($.length>0){u??=Es([],i);let R=await u,O=$.map(({steps:M})=>M),T=await R.run("thumbnails",{input:g,name:y,decode:e,maxSize:t,seed:r,folder:s,
chains:O});if("unreadable"in T||T.sha256!==x)throw new b(`${w(y)} changed during the run.`);for(let[M,be]of $.entries())h(d,be,{...T.thumbnails[M],...!be.cacheable&&{preview:!0}})}return l.map(({key:R})=>S.
get(R))},async close(){let d=u?.then(({close:l})=>l(),()=>{});for(let l of f)a?.write(l,new Map([...p(l)].filter(([g])=>!m.has(g))));await d}}}var je=e=>JSON.stringify([e.path,e.case]);var vi=100,Oi=700,Ri=.3;function yr(e,t){return Ns(e,Math.max(1,Math.floor(vi/(t+1))))}function q(e,t,r=Number.POSITIVE_INFINITY){return e.flatMap(s=>s.slice(t,r).map(({shots:n},o)=>({shots:n,rank:o}))).
sort((s,n)=>s.rank-n.rank).map(({shots:s})=>s)}function hn(e,t,r){let{hashers:s,cases:n,gridFixtures:o}=e,i=e.failures.map(({failures:y})=>y[0].evidence),a=e.failures.flatMap(({failures:y})=>y.map(x=>x.
evidence)),c=s.flatMap(({cells:y})=>y.map(x=>x.worst)),p=s.flatMap(({distinct:y,listed:x})=>[y?.closest??[],x]),f=s.map(({distinct:y})=>y?.strays??[]),m=y=>[{path:y},...n.map(({id:x})=>({path:y,case:x}))],
u=yr(o,n.length),h=new Map,d=0,l=(y,x=Number.POSITIVE_INFINITY)=>{for(let S of y){let $=S.filter(O=>!h.has(je(O))&&t(O)!==void 0),R=de($.map(O=>u.includes(O.path)?0:t(O)));if(!(R>0&&d+R>x||h.size+$.length>
Oi)){d+=R;for(let O of $)h.set(je(O),O)}}};l(q(i,0,1)),l(q(a,0,1),r),l(u.flatMap(m).map(y=>[y])),l([...q(a,1),...q(p,0,2),...q(c,0,1)],r);let g=r*Ri;return l([...q(p,2,4),...q(c,1,3)],g),l([...q(p,4,10),
...q(f,0,3),...q(c,3,6)],g),l([...o.map(m),...q([...p,...f,...c],0)],g),[...h.values()]}var ki=.035,Mi=6e6,Pi=25e3;function Mt(e,t,r){let s=dt(t.filter(({sampled:o})=>o).map(({path:o})=>o)),n=yr(s,new Set(e.cases.map(({id:o})=>o)).size);return{spec:e,images:t,studio:dn(e,new Set(n),r)}}var He=e=>({
byShot:{},notes:[`No pictures: ${e}`]});async function wr(e,t,r){let{sitters:s,notes:n}=await Ii(t,r),o=await Ci(t,r.spec),i=e.cases.map(({id:d})=>d).filter(d=>!o.has(d));i.length>0&&n.push(`Not pictu\
red, as the spec no longer makes the same edit: ${v(i.length,"case")} (${H(i)}).`);let a=de(t.fixtures.map(({path:d})=>s.get(d)?.bytes??0))*o.size,c=r.unhurried?Number.POSITIVE_INFINITY:Math.max(Mi,a*
ki),f=hn(e,({path:d,case:l=""})=>o.has(l)&&s.has(d)?s.get(d).bytes+Pi:void 0,c),m=new Map,u=[];await Promise.all([...new Set(f.map(({path:d})=>d))].map(async d=>{let l=f.filter(x=>x.path===d),g=s.get(
d),y=await r.studio.take(g,l.map(x=>o.get(x.case??""))).catch(x=>{u.push(A(x))});for(let[x,{jpeg:S,...$}]of(y??[]).entries()){let R=Buffer.from(S).toString("base64");m.set(je(l[x]),{data:R,...$,...g.unchecked&&
{preview:!0}})}})),u.length>0&&n.push(`Could not picture ${v(u.length,"image")}. ${u.sort()[0]}`);let h=f.map(je).filter(d=>m.has(d));return{byShot:Object.fromEntries(h.map(d=>[d,m.get(d)])),notes:n}}
async function Ci({hashers:e},t){let r=t.cases.map(i=>({...i,hashers:[]})),{variants:s}=await _s({...t,hashers:[],cases:r}),n=new Map(Object.values(e).flatMap(({cases:i})=>i.map(({id:a,signature:c})=>[
a,c]))),o=s.filter(({id:i,signature:a})=>i===""||n.get(i)===a);return new Map(o.map(i=>[i.id,i]))}async function Ii({fixtures:e},{images:t,digests:r}){let s=new Map(e.map(({path:c,sha256:p})=>[c,p])),
n=new Map,o=new Set;for(let{path:c,file:p}of t){let f=Ti(p,{throwIfNoEntry:!1})?.size,m=r?r.get(c):await ji(p);f===void 0||m===void 0||(m!==(s.get(c)??m)?o.add(c):n.set(c,{path:c,file:p,sha256:m,bytes:f,
unchecked:!r&&!s.has(c)}))}let i=[...s.keys()].filter(c=>!n.has(c)&&!o.has(c)),a=Object.entries({"changed since the run":[...o],"not at hand":i}).flatMap(([c,p])=>p.length>0?[`Not pictured, as ${c}: ${v(
p.length,"fixture")} (${H(p)}).`]:[]);return{sitters:n,notes:a}}function ji(e){return Ei(e).then(L,()=>{})}var yn=1,Hi=`# hashproof snapshot, format ${yn}. \`hashproof run --update\` writes it; do not edit it by hand.`,Fi=/^# hashproof snapshot, format (\d+)\b/m,gn={case:Z({hasher:C(),id:C(),signature:C()}),
hash:Z({hasher:C(),fixture:C(),hash:C(),copies:Zt(se()),orientations:D(Zt(C())),sha256:C()}),hasher:Z({name:C(),version:D(C()),metric:at(["hamming","cosine"]),length:ct({minimum:1}),threshold:se(),distinct:D(
Z({pairs:ct(),falseMatches:ct(),rateLowerBound:se(),rateUpperBound:se()}))}),rule:ss,sealed:Z({hasher:C(),fixture:D(C()),line:C()})},br=()=>({case:[],hash:[],hasher:[],rule:[],sealed:[]}),re=(e,t)=>`${e}\
 ${JSON.stringify(t)}`;function wn(e){let t=Object.entries(e).flatMap(([r,s])=>s.map(n=>re(r,n)));return`${[Hi,...t.sort()].join(`
`)}
`}var z=class extends b{constructor(t,r){super(`The snapshot ${w(t)} is damaged: ${r}. \`hashproof run --update\` writes it again.`)}};function Ye(e,t){let r=Fi.exec(e)?.[1];if(!e.trim())throw new z(t,
"it is empty");if(!r)throw new b(`${w(t)} is not a hashproof snapshot. Give \`snapshot\` another name.`);if(Number(r)>yn)throw new b(`The snapshot ${w(t)} has format ${r}, from a newer hashproof. Upgr\
ade hashproof.`);return xr(e.split(`
`),t)}function xr(e,t){let r=br();for(let[s,n]of e.map(o=>o.trim()).entries()){if(n===""||n.startsWith("#"))continue;if(n.startsWith("<<<<<<<"))throw new z(t,`line ${s+1} starts a merge conflict`);let o=n.
split(" ",1)[0],i=Object.hasOwn(gn,o)?Ai(n.slice(o.length)):void 0;if(i===void 0||is(gn[o],i))throw new z(t,`line ${s+1} is not one that hashproof writes`);r[o].push(i)}return r}function Ai(e){try{return JSON.
parse(e)}catch{return}}var xn=(e,t)=>e.id<t.id?-1:1,bn=e=>Number(e.toPrecision(6));function Xe({fixtures:e,hashers:t,gate:r}){let s={...br(),rule:r.map(({line:n,...o})=>o)};for(let[n,o]of Object.entries(t)){let{version:i,metric:a,
length:c,threshold:p,originals:f,orientations:m,distinct:u}=o,h=[...new Map(o.cases.map(l=>[l.id,l])).values()].sort(xn),d=l=>a==="hamming"?Math.round((1-l)*c):l;s.hasher.push({name:n,version:i,metric:a,
length:c,threshold:p,distinct:u&&{pairs:u.pairs,falseMatches:u.falseMatches,rateLowerBound:bn(u.rateLowerBound),rateUpperBound:bn(u.rateUpperBound)}});for(let{id:l,signature:g}of h)s.case.push({hasher:n,
id:l,signature:g});for(let[l,{path:g,sha256:y}]of e.entries()){let x=h.map(({similarities:R})=>d(R[l])),[S,$]=[f[l],m?.[l]];s.hash.push({hasher:n,fixture:g,hash:S,copies:x,orientations:$,sha256:y})}}return s}
function Qe(e,t){let r=ht(e.hash,({hasher:o})=>o),s=[...new Map(e.hash.map(({fixture:o,sha256:i})=>[i,{path:o,sha256:i}])).values()];if(e.hasher.length===0||r.size!==e.hasher.length)throw new z(t,"its\
 hashes do not fit its hashers");let n=e.hasher.map(({name:o,...i})=>{let a=e.case.filter(h=>h.hasher===o).sort(xn),c=new Map(r.get(o)?.map(h=>[h.sha256,h])),p=s.flatMap(({sha256:h})=>c.get(h)??[]),f=h=>i.
metric==="hamming"?rs(h,i.length):h,m={...i,fingerprint:"",originals:p.map(({hash:h})=>h),orientations:p.map(({orientations:h=[]})=>h),cases:a.map((h,d)=>({...h,similarities:p.map(({copies:l})=>f(l[d]))}))};
if(!(p.length===s.length&&p.every(({copies:h})=>h.length===a.length))||!cs(m))throw new z(t,`the lines of ${w(o)} do not fit`);return[o,m]});return{fixtures:s,hashers:Object.fromEntries(n),gate:e.rule}}import{basename as Bi}from"node:path";var Pt="(private)",Sn=/"(?:[^"\\\n]|\\.)*"/g,Sr=String.raw`\.(?:jpe?g|jfif|a?png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)`,Ni=new RegExp(String.raw`(?<=")[^"\n]*${Sr}(?=")|(?<=')[^'\n]*${Sr}(?=')|(?<![^\s"'])[^\s"']+${Sr}\b`,
"gi"),Li=/(?<=", row \d+: ).*/g,Di=/^"(a|b|expect|match|differ)"$/;function $r(e,t){let r=[...new Set(t)],s=String(r.length).length;return new Map(r.map((n,o)=>[n,`${e}-${String(o+1).padStart(s,"0")}`]))}
var vr=e=>e.map(({path:t})=>t),_i=e=>e.flatMap(({category:t})=>t||[]).sort();function Ze(e){let t=$r("fixture",vr(e)),r=$r("category",_i(e));return e.map(s=>({...s,path:t.get(s.path),...s.category?{category:r.
get(s.category)}:{}}))}function Fe(e,t=r=>!0){let r=$r("base-fixture",vr(e.filter(t)));return e.map(s=>({...s,path:r.get(s.path)??s.path}))}function $n(e){let{base:t}=e,r=e.notices.map(n=>n.replace(Sn,
Pt));if(!t)return{...e,notices:r};if("live"in t)return{...e,notices:r,base:{live:{...t.live,fixtures:Fe(t.live.fixtures)}}};if("sealed"in t)return{...e,notices:r};let s={...t.stored,fixtures:Fe(t.stored.
fixtures)};return{...e,notices:r,base:{...t,stored:s}}}function Or(e,t,r=""){let s=A(e),n=s.replace(bs,""),o=vr(Ze(t)),a=t.flatMap(({file:c,path:p},f)=>[c,w(c).slice(1,-1),p,Bi(c)].map(m=>({name:m,alias:o[f]}))).
filter(({name:c})=>n.includes(c)).sort((c,p)=>p.name.length-c.name.length);for(let{name:c,alias:p}of a)n=n.replaceAll(c,p);return n=n.replace(Ni,c=>r.includes(c)?c:Pt),n=n.replace(Li,c=>c.replace(Sn,p=>Di.
test(p)?p:Pt)),t.length>0&&(n=n.replace(/[\da-f]{16,}|(?:-?\d[\d.e-]*,\s*){4,}[\d.e-]*/gi,Pt)),n===s?e:new b(`${n}
The run is private. For the whole message, run it with --no-private.`)}import{createCipheriv as Ui,createDecipheriv as Vi,createHmac as Gi,hkdfSync as Wi}from"node:crypto";import{readFile as qi}from"node:fs/promises";var vn=16,Tr=12,Rr=16,Ct="HASHPROOF_PRIVATE_KEY (in the Action, the input `private-key`)";function he({privateKey:e}){let t=(e||process.env.HASHPROOF_PRIVATE_KEY)?.trim()||void 0;if(t&&t.length<vn)throw new b(
`The private key needs at least ${vn} characters. Make one with \`openssl rand -hex 32\`.`);return t}async function Ae(e){let t=[];for(let{file:r}of e){let s=await qi(r).catch(()=>"");t.push(L(s))}return t}
function ge(e,t){let r=L([...new Set(t)].sort().join());return e?[e,r]:[r]}var Er=(e,t)=>Buffer.from(Wi("sha256",e,"hashproof",t,32));function et(e,t){let r=Gi("sha256",Er(e,"nonce")).update(t).digest().
subarray(0,Tr),s=Ui("aes-256-gcm",Er(e,"cipher"),r);return Buffer.concat([r,s.update(t),s.final(),s.getAuthTag()])}function tt(e,t){for(let r of e)try{let s=Vi("aes-256-gcm",Er(r,"cipher"),t.subarray(
0,Tr),{authTagLength:Rr});return s.setAuthTag(t.subarray(-Rr)),Buffer.concat([s.update(t.subarray(Tr,-Rr)),s.final()])}catch{}}var Ki=["originals","orientations","samples"];function kr(e,t){return Object.fromEntries(Object.entries(e).map(([r,s])=>[r,t(s,r)]))}function On(e,t){let r=(n,o)=>Object.fromEntries(Object.entries(n).
filter(([i])=>Ki.includes(i)===o)),s={digests:e.fixtures.map(({sha256:n})=>n),pairs:e.gate.filter(({key:n})=>n==="pairs"),hashers:kr(e.hashers,n=>r(n,!0))};return{...e,fixtures:e.fixtures.map(n=>({...n,
sha256:""})),hashers:kr(e.hashers,n=>({...r(n,!1),originals:[],samples:[]})),gate:e.gate.filter(({key:n})=>n!=="pairs"),private:!0,sealed:et(t,Buffer.from(JSON.stringify(s))).toString("base64")}}function Rn({
hash:e,rule:t,...r},s){let n=(a,c)=>et(s,Buffer.from(re(a,c))).toString("base64"),o=t.filter(a=>a.key==="pairs"),i=[...e.map(a=>({hasher:a.hasher,fixture:a.fixture,line:n("hash",a)})),...o.map(a=>({hasher:a.
hasher,line:n("rule",a)}))];return{...r,hash:[],rule:t.filter(a=>a.key!=="pairs"),sealed:i}}function Mr({name:e,text:t},r){let s=Ye(t,e),n=s.sealed.flatMap(({line:a})=>tt(r,Buffer.from(a,"base64"))?.toString()??
[]);if(n.length<s.sealed.length)return;let{hash:o,rule:i}=xr(n,e);return{...s,hash:[...s.hash,...o],rule:[...s.rule,...i],sealed:[]}}function Ji({private:e,sealed:t="",...r},s,n){let o=tt(s,Buffer.from(
t,"base64"));if(!o)return;let{digests:i,pairs:a=[],hashers:c}=JSON.parse(o.toString()),p={...r,gate:[...r.gate,...a],fixtures:r.fixtures.map((f,m)=>({...f,sha256:i[m]??""})),hashers:kr(r.hashers,(f,m)=>({
...f,...c[m]}))};return as(p,n)}function It({spec:e,base:t,snapshot:r,sealsSnapshot:s}){return!!(e.private||r?.sealed||s||t&&"sealed"in t)}function jt(e,t,r){let{base:s,...n}=e;if(!s||!("sealed"in s))
return e;let{sealed:o,...i}=s,a="snapshot"in o&&Mr(o.snapshot,t),c="results"in o?Ji(o.results,t,s.source):a&&Qe(a,o.snapshot.name);if(c)return{...e,base:{...i,stored:{...c,fixtures:Fe(c.fixtures)}}};let p=`\
The baseline (${s.source}) is private, and was sealed with other fixtures or another key`;if(s.isTodaysSnapshot||r.includes("loosened"))return{...n,notices:[...e.notices,`${p}, so nothing was compared\
 with it.`]};throw new b(`${p}, so nothing can be compared with it. To start again from this run, accept "loosened". To keep comparing when fixtures come and go, set ${Ct} for every run.`)}import{rmSync as zi}from"node:fs";import{mkdtemp as Yi}from"node:fs/promises";import{tmpdir as Xi}from"node:os";import{join as Qi}from"node:path";async function Ht(e){let t=[];try{return await e(async()=>{let r=await Yi(Qi(Xi(),"hashproof-")),s=()=>zi(r,{recursive:!0,force:!0,maxRetries:3});return t.push(ft(s),s),r})}finally{for(let r of t)r()}}import{mkdir as dc}from"node:fs/promises";import{join as Ja,relative as za}from"node:path";import{existsSync as Xn,realpathSync as Ga}from"node:fs";import{sep as Wa}from"node:path";var Pr=Ne(lt(),1);var Cr=`A snapshot needs no build of the base. In a change of its own, add this line to the spec, run \`hashproof run --update\`, and commit the file that it writes:

snapshot: hashproof.lock
`,Ft="You can also build the base yourself and pass its folder with --against DIR, or compare with stored results with --baseline FILE. In the Action, both are the `baseline` input.";function Tn(e,t){
return[...e.setup?[]:[Zi(e,t)],Cr,Ft].join(`
`)}function Zi(e,t){let r=e.hashers.map(i=>({hasher:i,..._.get(i.type).baseRule?.suggestSetup?.(Ge(i,t))})),s=[...new Set(r.flatMap(i=>i.lines??[]))];if(s.length===0)return"To prepare each side in its\
 own tree, list the shell lines that build or fetch the hasher under `setup` in the spec.";let n=r.flatMap(({hasher:i,program:a})=>{let[c,...p]=i.options.command??[];if(a===void 0||a===c)return[];let f=(0,Pr.stringify)(
[a,...p],{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0});return[`Then give hasher ${w(i.name)} this command:

command: ${f}`]});return[`To build each side in its own tree, add these lines to the spec:

${(0,Pr.stringify)({setup:s},{lineWidth:0})}`,...n].join(`
`)}import{cpSync as sa,existsSync as Cn,mkdirSync as na,realpathSync as oa}from"node:fs";import{dirname as ia,join as Bt}from"node:path";import{realpathSync as En}from"node:fs";import{join as rt}from"node:path";var ea=/\.(md|mdx|rst|adoc)$|(^|\/)((readme|licen[cs]e|copying|notice|changelog|changes|authors|contributing)(\.txt)?|codeowners|citation\.cff|\.gitignore|\.editorconfig|\.mailmap)$|^docs?\/.*\.(png|jpe?g|gif|svg|webp|html|css)$/i,
ta=/^\.github\/(?!actions\/).*\.ya?ml$/,ra=["**/.git/**","**/.git","**/node_modules/**","**/site-packages/**","**/__pycache__/**"],Ir=e=>e.split("\0").filter(Boolean);function kn(e,t){return new Map(Ir(
e).map(r=>[r.slice(r.indexOf("	")+1),r.split(/\s/)[t]]))}async function At(e,t){return kn(await e.run(["ls-tree","-r","-z","--full-tree",t]),2)}async function jr(e){let[t,r]=await Promise.all([e.run([
"ls-files","--stage","-z"]),e.run(["ls-files","--modified","-z"])]),s=kn(t,1);for(let n of Ir(r)){let o=rt(e.cwd,n);s.set(n,X(o)?await e.run(["hash-object","--",n]):"modified")}return s}async function Hr(e,t){
let r=Ir(await(await V(e)).ask(["ls-files","-z"])??""),s=r.length>0?r:await Q("**",{cwd:e,dot:!0,ignore:ra}),n=i=>We.test(i)||P(e,t)&&P(t,i),o=s.filter(i=>!n(rt(e,i))&&X(rt(e,i)));return new Map(o.map(
i=>[i,Se(rt(e,i))]))}function Mn(e,t){return[...new Set([...e.keys(),...t.keys()])].filter(r=>e.get(r)!==t.get(r)).sort()}function Be(e,t,r,s){let n=En.native(t.folder),o=u=>U(s,N(n,u)),i=u=>new Set(u.
flatMap(h=>hs(n,h)).map(o)),a=i(_.get(e.type).excludes?.(e.options)??[]),c=i($s(e).filter(u=>P(s,N(n,u)))),p=[t.file,...r.map(({file:u})=>u)].map(u=>o(U(t.folder,u))),f=new Set([...p,...t.snapshot?[o(
t.snapshot.file)]:[]]),m=u=>We.test(u)&&!X(rt(s,u));return u=>!a.has(u)&&(c.has(u)||!(f.has(u)||ea.test(u)||ta.test(u)||m(u)))}function Fr(e,t,r){let s=[...e].filter(([n])=>t(n)).map(n=>n.join(" "));return L(
JSON.stringify([s.sort(),r]))}async function Pn(e,t){let r=({type:i,options:a})=>_.get(i).ownCode&&_.get(i).cacheable?.(a)!==!1;if(!e.hashers.some(r))return e.hashers;let s=await(await V(e.folder)).ask(
["rev-parse","--show-toplevel"]),n=En.native(s||e.folder),o=s?await jr(await V(n)):new Map;return e.hashers.map(i=>r(i)?{...i,sources:Fr(o,Be(i,e,t,n),[e.setup?.lines,{}])}:i)}var aa=/(^|\/)(dist|build|out|target|bin|node_modules|site-packages)\/|\.jar$/;async function In(e,t,r){let{git:s,id:n}=r.commit,o=ia(r.specFile),i=[...(await At(s,n)).keys()].filter(l=>!We.test(l)),a=l=>{
if(_.get(l.type).ownCode)return i.some(Be(l,e,t,r.todayRoot));let g=Ss(l).map(({path:y})=>N(o,y));return g.length>0&&g.every(y=>P(r.root,y)&&Cn(y))},c=e.hashers.filter(a);if(c.length===0)return;let f=[
...c.flatMap(({type:l,options:g})=>_.get(l).wrapper?.(g)??[]),...e.setup?.lines.flatMap(l=>l.split(/[\s"'=;&|]+/)).filter(Boolean)??[]].map(l=>N(oa.native(e.folder),l)),m=f.filter(l=>X(Bt(l,"main.go"))),
u=await ca([...f,...m.flatMap(l=>ot("*.go",{cwd:l,absolute:!0}))],r);na(o,{recursive:!0});let h=l=>c.some(g=>g.name===l);return{spec:{...e,folder:o,hashers:c.map(({version:l,sources:g,...y})=>({...y,folder:o})),
cases:e.cases.map(l=>({...l,hashers:l.hashers.filter(h)}))},files:u}}async function ca(e,{root:t,todayRoot:r,commit:s}){let{git:n,id:o}=s,i=[...new Set(e)].filter(m=>P(r,m)&&X(m)).map(m=>U(r,m)).filter(
m=>!Cn(Bt(t,m))),a=async(...m)=>new Set((await n.run(m)).split("\0")),c=await a("diff","-z","-M","--name-only","--diff-filter=R",o,"--"),p=await a("ls-files","-z"),f=[];for(let m of i.filter(u=>!c.has(
u))){let u=gs.test(m)&&!aa.test(m)&&!await n.ask(["check-ignore","--",m]);!p.has(m)&&!u||(sa(Bt(r,m),Bt(t,m)),f.push(m))}return f}import{existsSync as ma}from"node:fs";import{resolve as pa}from"node:path";async function jn(e,t,r){let s=await e.findFixtures().then(o=>[o],o=>o instanceof qe?Promise.all([t,e.folder].map(e.findFixtures)):Promise.reject(o));return{fixtures:[...new Map(s.flatMap(({fixtures:o})=>o.
map(i=>[i.path,i]))).values()].map(({path:o,file:i})=>{let a=[i,pa(t,o)].find(ma);return{path:o,sha256:a?Se(a):"",untracked:!(r&&P(r,i))}}),coverage:gt(e,s[0])}}import{spawn as fa}from"node:child_process";import{randomUUID as ua}from"node:crypto";import{once as Hn}from"node:events";import{existsSync as la}from"node:fs";import{createInterface as da}from"node:readline";
import{setTimeout as ha}from"node:timers/promises";var ga="exec 3<&0; ( (read -r _ <&3 || kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-",ya=`${rr?ga:""}
exec </dev/null 2>&1
hashproof_folder=$PWD
for hashproof_line do cd "$hashproof_folder"; printf '\\n%s\\n' "$0"; eval "$hashproof_line"; done`;async function Nt(e,{folder:t,seconds:r,label:s,env:n,log:o}){if(e.length===0)return;let{forkOptions:i,
adopt:a,end:c}=Ts(!0),p=`setup-${ua().slice(0,8)}`,[f,...m]=rr&&!la("/bin/bash")?["sh","-e"]:["bash","-e","-o","pipefail"],u=fa(f,[...m,"-c",ya,p,...e],{cwd:t,detached:i.detached,env:ut(i.env,n)});a(u);
let[h,d,l]=[-1,"",!1],g=da({input:u.stdout}).on("line",S=>{S===p?([h,d]=[h+1,""],o?.(E(`Running ${s}: ${e[h]}`))):d=`${d}${S.replaceAll(p,"setup")}
`.slice(-ys)}),y=Hn(g,"close"),x=setTimeout(()=>{l=!0,c()},r*1e3);try{let[S,$]=await Hn(u,"exit").catch(M=>{throw new b(`Cannot start ${f} for ${s}: ${M.message}`)});if(await Promise.race([y,ha(ws)]),
S===0)return;let R=$?`was killed by ${$}`:`exited with status ${S}`,O=l?`was stopped after ${r} s. If it is only slow, raise \`setup-timeout\``:R,T=w(e[Math.max(0,h)]);throw new b(`In ${s}, ${T} ${O}.${xs(
"output",d)}`)}finally{clearTimeout(x),c()}}import{execFileSync as wa}from"node:child_process";import{closeSync as ba,copyFileSync as Fn,existsSync as xa,openSync as Sa,readFileSync as $a,renameSync as va,writeFileSync as Ar}from"node:fs";import{
mkdir as Oa}from"node:fs/promises";import{join as Y,resolve as Ra}from"node:path";async function An(e,t){let r=h=>e.ask(["rev-parse","--verify","--quiet","--end-of-options",`${h}^{commit}`]),s=await r(t);if(s)return s;let[,n="",o=""]=/^(.*?)((?:[~^]\d*)*)$/.exec(t)??[],i=(await e.run(
["remote"])).split(`
`).filter(Boolean),a=i.find(h=>n.startsWith(`${h}/`)),c=a??(i.includes("origin")?"origin":i[0]);if(!c)throw new b("it is neither a folder with the spec nor a commit of this repository");let p=[...o.matchAll(
/([~^])(\d*)/g)].reduce((h,[,d,l])=>h+(d==="~"&&l?Number(l):1),0),f=await e.run(["rev-parse","--is-shallow-repository"])==="true"?[`--depth=${p+1}`]:[],m=await r(n)??(a?n.slice(a.length+1):n);if(/^[+^-]|[:*]/.
test(m)||!m)throw new b("it does not name a commit");await e.run(["fetch","--quiet","--no-tags","--no-recurse-submodules","--refmap=",...f,"--",c,m]);let u=await r(`FETCH_HEAD${o}`);if(!u)throw new b(
`${w(c)} has no such commit`);return u}async function Bn(e,t,r){if(await e.run(["ls-tree","--full-tree",t,"--",r],{GIT_LITERAL_PATHSPECS:"1"}))return r;if(await e.ask(["check-ignore","--",r]))throw new b(
"git ignores the spec, so no commit has it.");let s=async i=>(await e.ask(["diff-tree","-r","-z","-M","--name-status",`--diff-filter=${i}`,t,"HEAD"]))?.split("\0")??[],n=await s("R"),o=n.find((i,a)=>a%
3===1&&n[a+1]===r);if(o)return o;for(let i of(await s("D")).filter(a=>/\.ya?ml$/i.test(a))){let a=await e.run(["cat-file","blob",`${t}:${i}`]);if(/\bfixtures"?:/.test(a)&&/\bhashers"?:/.test(a))return i}}
async function Nn(e,t,r){let s=Y(r,"tree");await Oa(s);let n=Vs({"core.splitIndex":"false","core.fsmonitor":"false","filter.lfs.process":"","filter.lfs.smudge":"","filter.lfs.required":"false"});return await e.
run([...n,"--work-tree",s,"read-tree","--reset","-u","--no-recurse-submodules",t],{GIT_INDEX_FILE:Y(r,"index")}),s}async function Ln(e,t,r){let s=await V(Y(r,"tree")),n=Y(s.cwd,".git"),[o,i]=(await e.
run(["rev-parse","--show-object-format","--git-common-dir"])).split(`
`),a=f=>Ra(e.cwd,i,f);await s.run(["init","--quiet","--template=",`--object-format=${o}`]),Ar(Y(n,"objects/info/alternates"),`${a("objects")}
`),xa(a("shallow"))&&Fn(a("shallow"),Y(n,"shallow"));let c=await e.run(["for-each-ref","--format=%(objectname) %(refname)","refs/tags"]);c&&Ar(Y(n,"packed-refs"),`${c}
`),Ar(Y(n,"HEAD"),`${t}
`),Fn(Y(r,"index"),Y(n,"index"));let p=await e.ask(["remote","get-url","origin"]);p&&await s.run(["remote","add","--","origin",p])}function Dn(e,t,r){let s=U(t,r),n=Sa(`${r}.content`,"w",493);try{let{
GIT_LFS_SKIP_SMUDGE:o,...i}=e.env;wa("git",["lfs","smudge","--",s],{cwd:e.cwd,env:i,input:$a(r),stdio:["pipe",n,"pipe"]})}catch(o){throw new b(`Git LFS could not fetch ${w(s)}: ${A(o).trim()}`)}finally{
ba(n)}va(`${r}.content`,r)}import{existsSync as Ta}from"node:fs";import{delimiter as Br,isAbsolute as Ea,join as ka,relative as Ma}from"node:path";var Pa=/^(VIRTUAL_ENV|UV_PROJECT_ENVIRONMENT|CARGO_TARGET_DIR|npm_config_local_prefix)$/i,Ca=/^(HOME|XDG_.*|HASHPROOF_.*|TMPDIR|TMP|TEMP)$/;function _n(e,{root:t,todayRoot:r}){let s={};for(let[n,o=""]of Object.
entries(e).filter(([i])=>!Ca.test(i))){let i=o.split(Br).flatMap(a=>{if(!Ea(a)||!P(r,a)||P(t,a))return a;let c=ka(t,Ma(r,a));return n==="PATH"?[c,a]:Ta(c)?c:a});Pa.test(n)?s[n]=null:i.join(Br)!==o&&(s[n]=
i.join(Br))}return s}import{join as Ia}from"node:path";import{isDeepStrictEqual as ja}from"node:util";var Vn=Ne(lt(),1);var Ha=/\$\{\{/,Fa=/\$\{\{\s*(secrets\.|github\.token)/,Aa=/^actions\/(checkout|cache|upload-artifact)\b/;function Gn(e,t){let[r,s]=[Un(e),Un(t)],n=s.filter(({id:i})=>i===process.env.GITHUB_JOB),o={env:{}};
for(let i of n.length>0?n:s){let a=r.filter(({id:f})=>f===i.id),c=({id:f})=>!s.some(m=>m.id===f),p=a.find(({file:f})=>f===i.file)??a[0]??r.find(c);if(p){ja(p.preparation,i.preparation)||(o.changedWorkflow=
i.file);for(let f of new Set([p,i].flatMap(({variables:m})=>Object.keys(m)))){let[m,u]=[p.variables[f],i.variables[f]],h=n.length>0||u!==void 0&&process.env[f]===u;if(!(m===u||!h||[m,u].some(d=>Fa.test(
d??"")))){if(Ha.test(m??""))throw new b(`its workflow set the variable ${w(f)} to ${w(m)}, which only GitHub can evaluate, and today's sets another value.`);o.env[f]=m??null}}}}return o}function Un(e){
return ot(".github/workflows/*.{yml,yaml}",{cwd:e,dot:!0}).sort().flatMap(r=>{try{let{env:s,jobs:n={}}=(0,Vn.parse)(Le(Ia(e,r)),{logLevel:"error"});return Object.entries(n).flatMap(([o,{steps:i=[],...a}])=>{
let c=i.findLastIndex(({uses:u="",run:h=""})=>/hashproof/i.test(u)||/hashproof\S* +run\b/.test(h));if(c<0)return[];let p=Object.entries({...s,...a.env,...i[c].env}),f=i.slice(0,c).filter(({uses:u=""})=>!Aa.
test(u)).map(u=>[u.uses?.split("@")[0],u.run,u.with,u.env]),m=Object.fromEntries(p.map(([u,h])=>[u,String(h??"")]));return[{file:r,id:o,variables:m,preparation:[a.container,a.services,a.strategy,f]}]})}catch{
return[]}})}async function Wn({tree:e,spec:t,carried:r=[]},s,n,{scratch:o,log:i}){let a=s.hashers.flatMap(O=>{let T=t.hashers.find(({name:Yt})=>Yt===O.name);if(!T)return[];let{baseRule:M,ownCode:be}=_.get(T.type);
if(!M)throw new b(`hasher ${w(T.name)} is of a type that cannot be run as a base.`);return[{hasher:T,current:O,rule:M,ownCode:be}]}),c=a.some(({ownCode:O})=>O),[p,f]=c?await Ba(e):[new Map,new Map],m=Mn(
p,f).filter(O=>!r.includes(O)),u=t.setup??s.setup,h=c||u?Gn(e.root,e.todayRoot):{env:{}},d={},l=Rs(process.env),g=()=>({..._n(l,e),...h.env,...d}),y=u?.seconds??Cs,x=new Set,S=async(O,T)=>{let M=JSON.
stringify([O,T]);x.has(M)||await Nt(O,{folder:T,seconds:y,label:"the base's setup",env:g(),log:i}),x.add(M)},$=({hasher:O,current:T})=>({base:Ge(O,e.root),today:Ge(T,e.todayRoot),workTree:e.workTree,kind:e.
commit?"commit":"folder",setup:u&&{lines:u.lines,borrowed:!t.setup},changed:m.length>0?m.filter(Be(T,s,n,e.todayRoot)):[],anyChange:m.length>0,changedWorkflow:h.changedWorkflow,changedPreparation:Object.
keys(h.env).length>0||`${t.setup?.lines}`!=`${s.setup?.lines}`,carried:r,variables:ut(l,g()),scratch:o,run:S});if(u){e.commit&&await Ln(e.commit.git,e.commit.id,o);for(let O of a)await Nr(O.hasher,e).
catch(()=>{}),Object.assign(d,await O.rule.beforeSetup?.($(O)));await S(u.lines,t.folder)}let R={hashers:[],caveats:[]};for(let O of a){let{hasher:T,current:M,rule:be,ownCode:Yt}=O,Xt=w(T.name),ue=await(async()=>be.
plan($(O)))().catch(le=>{throw le instanceof us?new b(`hasher ${Xt} ${le.message}.`):le}),{todayEnv:Vo}=ue,Yr=ue.ifSameHashes&&`${ue.ifSameHashes}.
${Cr}`.trimEnd();if(R.caveats.push(...(ue.caveats??[]).map(le=>`${Xt} ${le}`)),ue.useToday){R.hashers.push({...T,folder:M.folder,sources:M.sources,ifSameHashes:Yr});continue}let nt={...T,options:{...T.
options,...ue.options},todayEnv:Vo,ifSameHashes:Yr},[Xr]=Is(nt);if(Xr)throw new b(`for hasher ${Xt}, ${Xr.message}`);if(await Nr(nt,e),Yt){let le=Be(M,s,n,e.todayRoot),Qr=Fr(p,le,[u?.lines,h.env]);Object.
assign(nt,{env:{...g(),...ue.env},sources:Qr+(Qr===M.sources?" base":"")})}R.hashers.push(nt)}return R}function Ba({commit:e,root:t,todayRoot:r}){return e?Promise.all([At(e.git,e.id),jr(e.git)]):Promise.
all([Hr(t,r),Hr(r,t)])}async function Nr(e,t,r=new Set){try{await vs(e)}catch(s){if(!(s instanceof ps)||!t.commit||r.has(s.file))throw s;Dn(t.commit.git,t.root,s.file),await Nr(e,t,r.add(s.file))}}import{existsSync as Na}from"node:fs";function Lr(e,t){if(F(e))throw new b(`${w(t)} is a folder. Give \`snapshot\` a file's name.`);let r=Le(e),s=Ye(r,t),n=s.sealed.length>0;return n||Qe(s,t),{name:t,text:r,sealed:n}}function qn({snapshot:e,
folder:t},r=!1){let s=e&&N(t,e.file);if(!(!s||!Na(s)))try{return Lr(s,e.file)}catch(n){if(!(r&&n instanceof z))throw n;return{name:e.file,text:"",sealed:/^sealed /m.test(Le(s))}}}function Lt(e,t){let{
name:r,text:s,sealed:n}=e;return n?{sealed:{snapshot:e},source:t}:{stored:Qe(Ye(s,r),r),source:t}}function fe(e,t=[]){return{runsSetup:!1,open:async()=>({base:e,notices:t})}}var Dr="No baseline, as on a first run",Dt=e=>fe(void 0,[`${Dr}: ${e}.`]);import{existsSync as La,realpathSync as ye}from"node:fs";import{basename as Jn,dirname as Da,join as _r,relative as Kn,resolve as _a}from"node:path";var zn=["rev-parse","--show-toplevel","--show-prefix"];async function Yn(e,t,r,s){return await Ua(e,t)??Va(e,t,r,s)}async function Ua(e,t){if(!F(t))return;let r=ye.native(t),[s=e.folder,n=""]=(await(await V(
e.folder)).ask(zn))?.split(`
`)??[],o=Jn(e.file),i=[_r(n,o),Kn(".",e.file),o].map(c=>_r(r,c)).find(c=>P(r,c)&&La(c));if(!i){if(/[\\/]$/.test(t))throw new b(`it holds no ${w(o)}.`);return}if(ye.native(i)===ye.native(e.file))throw new b(
"that is the spec under test itself.");let a=_a(ye.native(e.folder),Kn(Da(i),r));return{source:`folder ${w(t)}`,root:r,todayRoot:a,workTree:ye.native(s),specFile:i}}async function Va(e,t,r,s){let[n="",
o=""]=(await(await V(e.folder)).run(zn)).split(`
`),i=ye.native(n),a=await V(i,s),c=await An(a,t),p=o+Jn(e.file),f=await Bn(a,c,p),m=ye.native(await Nn(a,c,r)),u=_r(m,f??p);return{source:`commit ${c.slice(0,7)}`,root:m,todayRoot:i,workTree:i,specFile:u,
commit:{git:a,id:c}}}async function Qn(e,t,r,s,n){let o=`Cannot take the base from ${w(e)}:`,i=(m,u)=>h=>{if(!Zr(h))throw h;let d=u?A(h).replaceAll(u+Wa,""):A(h);throw new b(`${o} ${d}
${m()}`)},a=await Yn(t.spec,e,n,s.gitAuth).catch(i(()=>Ft)),c=()=>Tn(t.spec,a.todayRoot),p=async({spec:m,carried:u,covered:h})=>{let d=await Wn({tree:a,spec:m,carried:u},t.spec,r,{...s,scratch:n}),l=u&&
`It has no spec, so it was given today's${u.length>0?`, and ${H(u,5)}`:""}.`;return{base:{live:{...d,...await h(),source:a.source,spec:m,caveats:[l??[],d.caveats].flat(),advice:c()}},notices:[]}};return(async()=>{
let m=await qa(a,t,r,s);return m?!m.carried&&Ka(a,m.spec)||{runsSetup:!!(m.spec.setup??t.spec.setup)?.lines.length,open:()=>p(m).catch(i(c,a.root))}:Dt(`${a.source} does not have this spec`)})().catch(
i(()=>Ft,a.root))}async function qa(e,t,r,{firstRunWithoutSpec:s}){if(Xn(e.specFile)){let i=await W(e.specFile,{checkFiles:!1}),{findFixtures:a,...c}=i;return{spec:c,covered:()=>jn(i,t.spec.folder,e.commit&&
e.root)}}let n=s?void 0:await In(t.spec,r,e),o=r.filter(({role:i})=>!i);return n&&{spec:n.spec,carried:n.files,covered:async()=>({coverage:t.coverage,fixtures:o.map(({path:i,file:a})=>({path:i,sha256:Se(
a)}))})}}function Ka({root:e,source:t},{snapshot:r,folder:s}){let n=r&&N(s,r.file);if(!(!n||!Xn(n))){if(!P(e,Ga.native(n)))throw new b(`its snapshot ${w(r.file)} is not in its own tree, and so may be \
today's.`);return fe(Lt(Lr(n,r.file),`the snapshot of ${t}`))}}async function _t(e){if(!F(e))return Zn(e,`file ${w(e)}`);let t=(await $e(e)).findLast(({status:s})=>s==="pass");if(!t)return Dt("the history has no run that passed");let r=t.commit?` at commit ${t.commit.
slice(0,7)}`:"";return Zn(ir(e,t),`the run of ${t.date.slice(0,10)}${r}`)}async function Zn(e,t){let r=await tr(e);return fe(r.private?{sealed:{results:r},source:t}:{stored:r,source:t})}function Ut({baseline:e,against:t,out:r}){if(e!==void 0&&t!==void 0)throw new b("Give either a baseline or a base to run against, not both.");if(e!==void 0&&r!==void 0&&za(e,Ja(r,"results.json"))==="")
throw new b(`This run would overwrite its own baseline, ${w(e)}. Copy that file elsewhere, or give another output folder.`)}async function eo(e,t,r,s){let{baseline:n,against:o}=r;if(o!==void 0)return Qn(
o,e,t,r,await s());let i=n===void 0?fe(void 0):await _t(n);if(!e.snapshot?.text||(await i.open()).base)return i;let a=Lt(e.snapshot,`the snapshot ${w(e.spec.snapshot.file)}`);return fe({...a,isTodaysSnapshot:!0})}async function to(e,t){Ut(e);let{findFixtures:r,...s}=await Ya(e),n=await r(),{images:o,relations:i,passedOver:a}=n,c=qn(s,e.update),p={spec:{...s,hashers:await Pn(s,o),private:e.private??s.private??!1},
relations:i,coverage:gt(s,n),snapshot:c,sealsSnapshot:!!(s.snapshot&&(e.private||(s.private??c?.sealed))),notices:[]};a.length>0&&p.notices.push(`Passed over ${v(a.length,"file")} hidden or not named \
like an image: ${H(a,10)}.`);let f=await eo(p,o,e,t);return{trial:p,images:Bs(o,s.cases.length),baseline:f}}async function Ya({spec:e=B,setup:t,update:r,log:s}){let n=await W(e);if(r&&!n.snapshot)throw new b(
`There is no snapshot to update. Add this line to the spec:

snapshot: hashproof.lock`);return n.setup?(t!==!1&&await Nt(n.setup.lines,{...n.setup,folder:n.folder,label:"setup",log:s}),W(e,{checkFiles:!0})):n}import{existsSync as oc}from"node:fs";import{readFile as ic}from"node:fs/promises";var ro=12;function so(e,t,r,s){let n=e.comparisons.find(p=>p.hasher===t),o=n?.against===void 0?"the baseline":w(n.against),i=new Map(n?.cases.map(p=>[p.id,p.changes])),a=new Map((e.private?[]:r.samples).
map(({fixture:p,hashes:f})=>[p,f])),c=new Map(r.cases.map(({id:p},f)=>[p,f]));return $t(e,t,r).map(p=>{let{id:f,outcome:m,limits:u,mean:h,min:d,matchRate:l,similarities:g,mustDiffer:y=!1}=p,x=p.checks.
filter(({passed:$})=>!$),S=x.length>0?x.some(({expect:$})=>$==="max-similarity"):y;return{case:f,outcome:m,limits:u,mean:h,min:d,matchRate:l,changes:(i.get(f)??[]).map(({figure:$,before:R,after:O,verdict:T})=>({
figure:$,before:R,after:O,verdict:T,text:`From ${o}, ${Ke[$]} ${ar({before:R,after:O})}`,word:ee[T]})),mustDiffer:y,tooClose:S,worst:Xa(g,S).map($=>{let{path:R}=e.fixtures[$];return{shots:[{path:R},{path:R,
case:f}],similarity:g[$],apart:y}}),grid:s.map($=>({similarity:g[$],hex:a.get($)?.[c.get(f)]}))}})}function Xa(e,t){let r=t?-1:1,s=(o,i)=>r*e[o]<r*e[i],n=[];for(let o=0;o<e.length;o++)n.length===ro&&!s(
o,n.at(-1))||(n.splice(n.findLastIndex(i=>!s(o,i))+1,0,o),n.length=Math.min(n.length,ro));return n}var Qa=["auc","equalErrorRate","averagePrecision","separation"];function Ur(e){return{shots:[{path:e.a,case:e.case},{path:e.b}],similarity:e.similarity,apart:!0}}function no(e,t,r){let{distinct:s}=r;if(!s)
return;let{advice:n,falseMatches:o,histograms:i,closest:a,misidentified:c}=s,p=n.recall===void 0?"":`, which would miss ${Re(n)}`,f=n.threshold===void 0?"no threshold is strict enough":`set \`threshold\
: ${n.threshold}\`${p}`;return{outcome:St(e,t,r),text:ce(r),falseMatches:o,sentences:[ve(t,{...r,distinct:s}),`For ${Oe(n.target)}, ${f}. ${Te(n)}`.trim(),...wt(t,r)],figures:Qa.flatMap(m=>s[m]===void 0?
[]:[[Ke[m],k(s[m])]]),advised:n.threshold,histograms:i,closest:a.map(Ur),strays:c?.examples.map(Ur)??[]}}function oo({pairs:e}){return e.toSorted((t,r)=>Number(t.passed)-Number(r.passed)).map(t=>({...Ur(
t),apart:t.expect==="differ",outcome:t.passed?"pass":"fail",check:mt(t),text:`must ${t.expect}`}))}function io({failures:e,accepted:t},r){let s=new Map(r.map(o=>[o.name,Za(o)])),n=o=>o.map(i=>{let{examples:a,...c}=i,{place:p,evidence:f}=s.get(i.hasher)?.(i)??{place:{section:"changes"},evidence:[]};
return{...c,place:p,evidence:f.slice(0,ns)}});return[...[...new Set(e.map(({kind:o})=>o))].map(o=>({title:`Failed: ${o}`,advice:Ce[o],failures:n(e.filter(i=>i.kind===o))})),...t.length>0?[{title:"Acce\
pted",failures:n(t)}]:[]]}function Za({name:e,cells:t,listed:r,distinct:s}){let n=new Map(t.map(a=>[a.case,a])),o=new Map(r.map(a=>[a.check,a])),i=s?.closest??[];return({kind:a,case:c,check:p,examples:f=[]})=>{
let m=f.map(({path:l,case:g,...y})=>g===void 0?{shots:[{path:l}]}:{shots:[{path:l},{path:l,case:g}],...y,apart:n.get(g)?.mustDiffer}),u=l=>m.length>0?m:l,[h,d]=[n.get(c),o.get(p)];return h?{place:{hasher:e,
case:h.case},evidence:u(h.worst)}:a==="control"?{place:{hasher:e,section:"distinct"},evidence:m}:a==="loosened"||a==="compatibility"?{place:{hasher:e,section:"changes"},evidence:m}:a==="regression"?{place:{
hasher:e,section:"changes"},evidence:u(i)}:d?{place:{hasher:e,section:"pairs"},evidence:[d]}:p==="max-misidentified"?{place:{hasher:e,section:"pairs"},evidence:s?.strays??[]}:{place:{hasher:e,section:a===
"distinct"?"pairs":"distinct"},evidence:i}}}var ec=60;function ao(e,{status:t,hashers:r},s){let n=gr(e,s).map(i=>i.at(-1)).map(({hashers:i,date:a,status:c})=>({...i[s],date:a.slice(0,10),status:c}));if(n.length===0)return[];let o={...yt(r[s]),date:"\
this run",status:t};return[...n,o].slice(-ec).map(i=>({...i,label:i.version??i.fingerprint.slice(0,8)}))}function co(e,t=[]){let{fixtures:r,baseline:s}=e,n=Object.values(e.hashers),i=(e.private?void 0:n.find(({samples:c})=>c.length>0)?.samples)?.map(({fixture:c})=>c)??dt([...r.keys()]),a=Object.entries(e.
hashers).map(([c,p])=>{let f=p.metric==="hamming"?p.length:void 0;return{name:c,version:p.version,description:Pe(p),threshold:p.threshold,bits:f,originals:f&&!e.private?i.map(m=>p.originals[m]):[],cells:so(
e,c,p,i),curves:p.curves.map(m=>({...m,text:ie(m)})),distinct:no(e,c,p),listed:oo(p),trend:ao(t,e,c)}});return{verdict:Me(e),failures:io(e,a),notices:e.notices,differences:s?ke(s):[],comparisons:e.comparisons.
map(c=>({hasher:c.hasher,text:oe(c,e),movements:Ee(c).map(p=>({...p,word:ee[p.verdict]}))})),cases:tc(n),gridFixtures:i.map(c=>r[c].path),hashers:a}}function tc(e){let t=new Map,r=[];for(let{cases:s}of e)
for(let[n,{id:o,test:i}]of s.entries())t.has(o)||r.splice(n===0?0:r.lastIndexOf(s[n-1].id)+1,0,o),t.set(o,t.get(o)??i);return r.map(s=>({id:s,test:t.get(s)}))}import{createHash as rc}from"node:crypto";var sc=14e6,mo=e=>`'sha256-${rc("sha256").update(e).digest("base64")}'`,Vr=e=>JSON.stringify(e).replaceAll("<","\\u003c");function po(e,t,r){let[s,n]=[r.script,r.style].map(a=>a.replaceAll("\r","")),o=Vr(
e);return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; img-src data:; script-src ${mo(s)}; style-src ${mo(n)}; base-uri 'none'; form-action 'none'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>hashproof: ${e.verdict.headline}</title>
<link rel="icon" href="data:,">
<style>${n}</style>
</head>
<body>
<noscript><h1>hashproof: ${e.verdict.headline}</h1><p>The rest needs JavaScript. summary.md has the figures.</p></noscript>
<div id="page"></div>
<script type="application/json" id="view">${o}</script>
<script type="application/json" id="pictures">${Vr(nc(t,sc-Buffer.byteLength(o+s+n)))}</script>
<script>${s}</script>
</body>
</html>
`}function nc({byShot:e,notes:t},r){let s=Object.entries(e),n=0,o=s.filter(([a,c])=>(n+=Buffer.byteLength(Vr([a,{...c,data:""}]))+c.data.length,n<=r)),i=o.length<s.length?[`Left out ${v(s.length-o.length,
"picture")} to keep this file small.`]:[];return{byShot:Object.fromEntries(o),notes:[...t,...i]}}function ac(e,t={}){return uo(e,t,async r=>{let s=await lo(r,e,{...t,unhurried:!0});for(let n of s.notes)t.log?.(n);return s})}function fo(e,t,r){return uo(e,{...t,history:cc(t)},s=>(r?wr(s,e,r):lo(s,
e,t)).catch(n=>He(A(n))))}function cc({baseline:e}){return e!==void 0&&F(e)?e:void 0}async function uo(e,{history:t,pictures:r=!0},s){let n=co(e,t===void 0?[]:await $e(t)),o=e.private?"the run is priv\
ate.":r?void 0:"they were switched off.",i=o?He(o):await s(n),a=c=>ic(new URL(c,import.meta.url),"utf8");return po(n,i,{script:await a("./page.js"),style:await a("./page.css")})}async function lo(e,t,r){
if(r.spec===void 0&&!oc(B))return He(`there is no ${w(B)} here to find the fixtures by. Name the spec with \`--spec\`.`);let{findFixtures:s,...n}=await W(r.spec??B);if(n.private)return He("the spec is\
 private.");let o=await s().catch(f=>f instanceof b?f:Promise.reject(f));if(o instanceof Error)return He(`the fixtures are not at hand. ${A(o)}`);let{decode:i,maxSize:a,seed:c}=t.pixels??n,p=Mt({...n,
decode:i,maxSize:a,seed:c},o.images,r);return wr(e,t,{...p,unhurried:r.unhurried}).finally(p.studio.close)}var mc={cosine:.001,hamming:.025};function ho(e,t){let r=Xe(t),s=pc(t),n=m=>({hashers:m.hasher.map(({distinct:u,...h})=>{let d=s.has(h.name)?void 0:u?.falseMatches;return re("",{...h,pairs:u?.pairs,falseMatches:d})}),
fixtures:[...new Set(m.hash.map(({sha256:u})=>u))],tests:m.case.map(u=>re("",u)),limits:m.rule.map(u=>re("",u))}),[o,i]=[n(e),n(r)],a=m=>o[m].sort().join(`
`)!==i[m].sort().join(`
`);for(let m of["fixtures","tests"])if(a(m))return`the ${m} have changed`;let c=({hasher:m,sha256:u})=>JSON.stringify([m,u]),p=new Map(e.hash.map(m=>[c(m),m])),f=r.hash.filter(m=>{let[u,h]=[p.get(c(m)),
t.hashers[m.hasher]];if(!u||u.hash.length!==m.hash.length||u.copies.length!==m.copies.length)return!0;if(!s.has(m.hasher))return re("",{...u,fixture:m.fixture})!==re("",m);let[d,l]=ms({...h,originals:[
u.hash,m.hash],orientations:void 0}),g=h.metric==="hamming"?h.length:1;return[1-er(d,l),...m.copies.map((x,S)=>Math.abs(x-u.copies[S])/g)].some(x=>x>mc[h.metric])});if(f.length>0){let m=[...ht(f,({hasher:u})=>u).
keys()];return`${v(f.length,"line")} of ${H(m)} ${f.length===1?"has":"have"} changed`}return a("limits")?"the limits have changed":a("hashers")?"a hasher's version or false matches have changed":void 0}
function pc({hashers:e,gate:t}){let r=(n,o="")=>{let{metric:i,type:a}=e[n];return o==="false"?i==="cosine"||_.get(a)?.learned:o!=="exact"},s=t.filter(({key:n,hasher:o,value:i})=>n==="compatible"&&r(o,
i));return new Set(s.map(({hasher:n})=>n))}function go(e,{spec:t,snapshot:r},s){let{file:n,line:o}=t.snapshot,i=r?.text?Mr(r,s):void 0,c=i?ho(i,e):r?"it was sealed with other fixtures or another key":"there is no such file";if(!c)return{...e,snapshot:{
file:n,state:"current"}};let f=`hashproof run${t.file===B?"":` ${t.file.replace(/[`"]/g,"")}`} --update${t.private?" --private":""}`,m=`The snapshot ${w(n)} is out of date: ${c}. Run \`${f}\`.`;return{
...e,status:"fail",failures:[...e.failures,{kind:"snapshot",line:o,message:m}],snapshot:{file:n,state:"out-of-date"}}}function yo(e,t,r){if(e.failures.some(({kind:p})=>p==="control"))return{...e,notices:[
...e.notices,"The snapshot was not written, because a control failed."]};let{spec:s,sealsSnapshot:n}=t,{file:o}=s.snapshot,i=n?Rn(Xe({...e,fixtures:Ze(e.fixtures)}),r[0]):Xe(e);K([[N(s.folder,o),wn(i)]]);
let a=n?"in which names and hashes are sealed":"which shows each fixture's name and hashes",c=`Wrote the snapshot ${w(o)}, ${a}. Commit it.`;return{...e,notices:[...e.notices,c],snapshot:{file:o,state:"\
written"}}}import{existsSync as fc}from"node:fs";import{basename as uc,join as wo,resolve as lc}from"node:path";function bo(e,t,r){let n={...uc(lc(r))===xe&&!fc(wo(r,".gitignore"))&&{".gitignore":`*
`},"results.json":`${JSON.stringify(e)}
`,"summary.md":dr(e),"junit.xml":pr(e),"report.html":t};K(Object.entries(n).map(([o,i])=>[wo(r,o),i]))}var xo=()=>import("./chunk-AL37WJDS.js");async function Gt(e,t){let r=async c=>{let p=await js(e.spec??B).catch(()=>"");throw e.private??Hs(p)?Or(c,[],p):c},{trial:s,images:n,baseline:o}=await to(
e,t).catch(r);e.out!==void 0&&await dc(e.out,{recursive:!0}),xo();let i=async()=>Vt(s,await o.open().catch(r),e),a=s.spec.private;return{trial:o.runsSetup?Vt(s,{notices:[]},e):await i(),images:a?Ze(n):
n,measure:(c,p,f)=>Us(c,p,{...e,studio:f},o.runsSetup?i:void 0).catch(m=>{throw a?Or(m,n):m})}}function Vt(e,{base:t,notices:r},s){let n={...e,base:t,notices:[...r,...e.notices]};if(n.spec.private)return $n(
n);if(!t||!("live"in t))return n;let o=t.live.spec.private&&s.private!==!1,i=Fe(t.live.fixtures,({untracked:a})=>!!(o||s.hideUntracked&&a));return{...n,base:{live:{...t.live,fixtures:i}}}}async function Wt(e,t,r,s,n){
let{conclude:o}=await xo(),{decode:i,maxSize:a,seed:c}=e.spec,p={...await o(e,t,s),pixels:{decode:i,...a&&{maxSize:a},seed:c}},f=s.update?yo:go,m=e.spec.snapshot?f(p,e,r):p,u=e.spec.private?On(m,r[0]):
m;return s.out!==void 0&&bo(u,await fo(u,s,n),s.out),u}async function Gr(e={}){let t=kt(e.accept??[]);return Ht(async r=>{let{trial:s,images:n,measure:o}=await Gt(e,r),a=e.update&&s.base&&"source"in s.base&&s.base.isTodaysSnapshot?Ve:t,c=It(s)?ge(he(e),await Ae(
n)):[],p=jt(s,c,a),m=e.out!==void 0&&e.pictures!==!1&&!s.spec.private?Mt(s.spec,n,e):void 0;try{let{trial:u,measured:h}=await o(p,n,m?.studio),d=new Map(h.rows.map(({path:l,sha256:g})=>[l,g]));return await Wt(
u,h,c,{...e,accept:a},m&&{...m,digests:d})}finally{await m?.studio.close()}})}var hc=["node_modules","site-packages","venv","vendor","dist","build","target","coverage",xe],So="*.{jpg,jpeg,png,webp,avif,heic,tif,tiff,bmp}";async function Wr(e,t){let r=hc.map(s=>`**/${s}/**`);return(await Q(
`**/${t}`,{cwd:e,ignore:r,caseSensitiveMatch:!1})).sort()}async function $o(e){let t=new Map;for(let i of await Wr(e,So)){let a=i.split("/").slice(0,-1),c=a[0]??"";t.has(c)||t.set(c,[]),t.get(c).push(
a)}let[r]=[...t.values()].sort((i,a)=>a.length-i.length);if(!r)throw new b("Found no images here. Add a folder of them, or name one with --fixtures.");let s=r[0],n=s.findIndex((i,a)=>r.some(c=>c[a]!==
i)),o=s.slice(0,n<0?void 0:n).join("/");return o===""?So:o.startsWith("!")?`./${o}`:o}import{existsSync as gc}from"node:fs";import{join as qt,posix as vo}from"node:path";var yc={mean:[.485,.456,.406],std:[.229,.224,.225]},Oo=224;async function Ro(e,t){if(!X(qt(e,t)))throw new b(`there is no such file in ${w(e)}`);await ds(qt(e,t),t);let r=await ls().InferenceSession.create(
qt(e,t),{graphOptimizationLevel:"disabled",intraOpNumThreads:1,logSeverityLevel:4}),{inputMetadata:s,outputMetadata:n,outputNames:o}=r;await r.release();let[i]=s;if(!i?.isTensor)throw new b("its input\
 is not an image");let a={type:"onnx",model:t},c={},p=`The model takes ${i.type} [${i.shape.join(", ")}].`,f=[".",".."].map(u=>vo.join(vo.dirname(t),u,"preprocessor_config.json")).find(u=>!u.startsWith(
"../")&&gc(qt(e,u)));if(f)a.preprocessor=f,c.preprocessor=p;else{let{options:u,guessed:h}=wc(i.type,i.shape);a.input=u,c.input=h.length>0?`${p} CHECK: it does not state its ${h.join(", ")}; these are \
the usual ones.`:p}o.length>1&&(a.output=o.find(u=>/embed|pool|feature/i.test(u))??o[0],c.output=`CHECK: the embedding is one of ${o.join(", ")}.`);let m=n.find(({name:u})=>u===(a.output??u));return m?.
isTensor&&m.shape.slice(1).filter(u=>u!==1).length>1&&(a.pooling=m.shape.length===3?"cls":"mean",c.pooling=`The model gives [${m.shape.join(", ")}]. CHECK: it does not state how to make one vector of \
that.`),{entry:a,comments:c}}function wc(e,t){let r=t.map(f=>typeof f=="number"&&f>0?f:void 0),[s,n]=[r[1],r[3]].map(f=>f===1||f===3),[o,i,a]=(n&&!s?[3,1,2]:[1,2,3]).map(f=>r[f]),c=[a??i??Oo,i??a??Oo],
p=e!=="uint8";return{options:{size:c[0]===c[1]?c[0]:c,...s===n&&{layout:"nchw"},...p&&(o===1?{mean:.5,std:.5}:yc)},guessed:[...a&&i?[]:["size"],...s===n?["layout"]:[],...p?["mean and std"]:[]]}}import{resolve as bc}from"node:path";async function To(e,t){let r=await V(e),s=(...o)=>Promise.all(t.map(i=>r.ask([...o,"--",i]))),n=await s("check-ignore");return{root:bc(e,await r.ask(["rev-parse","--show-cdup"])??""),prefix:(await r.ask(
["rev-parse","--show-prefix"])??"").replace(/\/$/,""),lfs:(await s("check-attr","filter")).some(o=>o?.endsWith(": filter: lfs")),ignored:t.filter((o,i)=>n[i])}}var Eo=Ne(lt(),1);var xc={Recompression:{jpeg:{quality:60}},Thumbnail:{resize:{scale:.5}},Exposure:{brightness:{factor:1.2}},Softening:{blur:{sigma:1}},Reframing:{crop:{amount:.05}},Tilt:{rotate:{degrees:2}}},Kt={mean:.02,
matchRate:.05,separation:.05},Sc=.5,$c=1.25,vc=.01,we=e=>(0,Eo.stringify)([e],{collectionStyle:"flow",lineWidth:0,blockQuote:!1}).trim().slice(2,-2),qr=(e,t)=>Math.max(0,Math.floor((e-t)*100+1e-9)/100);
function Kr({fixtures:e,hashers:t,schema:r},s){let n=Object.entries(s?.hashers??{});return`${[`# yaml-language-server: $schema=${r}`,"","# A folder, a glob or a list of them. Each sub-folder is a cate\
gory of look-alikes.",`fixtures: ${we(e)}`,"","hashers:",...t.flatMap(({name:i,entry:a,comments:c})=>[`  ${we(i)}:`,...Object.entries(a).flatMap(([p,f])=>[...c[p]?[`    # ${E(c[p])}`]:[],`    ${p}: ${we(
f)}`])]),"",`# Edited copies must still match. Each limit is a little below what ${v(s?.fixtures.length??0,"image")} gave when this was written.`,"# `hashproof preset` lists ready-made tests.","tests:",
...Object.entries(xc).flatMap(([i,a],c)=>{let p=[`  - name: ${i}`,`    transform: ${we(a)}`];return s?n.flatMap(([f,{cases:m}])=>[...p,...Oc(f,m[c])]):p}),"",...s?Rc(n):["distinct: false"]].join(`
`)}
`}function Oc(e,{mean:t,matchRate:r}){let s=qr(r,Kt.matchRate),n={"mean-similarity":qr(t,Kt.mean),...r>=Sc&&{"match-rate":s}};return[`    hashers: ${we([e])}`,`    expect: ${we(n)} # measured ${j(t,1)}\
 and ${j(r,1)}`]}function Rc(e){let t=e.flatMap(([i,{distinct:a}])=>a?[{name:i,...a}]:[]),[r]=t.toSorted((i,a)=>a.falseMatches-i.falseMatches);if(!r)return["# False matches were not measured: that tak\
es at least two different images."];let{falseMatches:s,pairs:n}=r,o=s>0?$c*s/n:Math.min(vc,1/n);return["# Different images must stay apart.","distinct:",`  max-false-match-rate: ${Math.min(1,Number(o.
toPrecision(2)))} # measured at most ${s} of ${v(n,"pair")}`,"  # Separation is the mean similarity of edited copies, less that of different images. A collapsed model has none.","  expect:",...t.map(({
name:i,separation:a=0})=>{let c=Math.max(qr(a,Kt.separation),Number((a*.75).toPrecision(2)));return`    - ${we({hashers:[i],"min-separation":Math.min(1,c)})} # measured ${j(a,1)}`})]}function ko({cases:e,
distinct:t}){let r=e.flatMap(({similarities:o})=>o).sort((o,i)=>o-i),s=r[Math.floor(r.length*Kt.matchRate)],n=t&&t.max<s?(t.max+s)/2:Math.max(s,t?.advice.threshold??0);return Math.max(0,Number(n.toFixed(
5)))}var Mo=Ne(lt(),1);import{join as Tc,posix as Ec}from"node:path";var kc=/^(\S+\/\S+@\S+|\.\/.*)$/,Jt=e=>(0,Mo.stringify)(e,{lineWidth:0,blockQuote:!1}).trim();function Po(e){if(!kc.test(e))throw new b(`A workflow cannot use ${w(e)}. Write it as your-org/hashproof@v\
1, or as ./folder.`)}function Co({root:e,prefix:t}){let r=t?`hashproof-${t.replace(/[^\w.-]+/g,"-")}`:"hashproof";return Tc(e,".github/workflows",`${r}.yml`)}function Io(e,{prefix:t,lfs:r}){return`${[
`name: ${Jt(`hashproof ${t}`.trim())}`,"","on: pull_request","","permissions:","  contents: read","","jobs:","  hashproof:","    runs-on: ubuntu-latest","    permissions:","      contents: read","    \
  pull-requests: write # for the comment","    steps:","      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1","        with:","          persist-credentials: false",...r?["\
          lfs: true"]:[],`      - uses: ${Jt(e)}`,...t?["        with:",`          working-directory: ${Jt(t)}`]:[],"      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7\
.0.1","        if: ${{ !cancelled() }}","        with:","          name: hashproof-report",`          path: ${Jt(Ec.join(t,xe,"report.html"))}`,"          overwrite: true"].join(`
`)}
`}var jo="OWNER/hashproof@v1",Ho=3,Fo="hashproof.schema.json",Ao=e=>Pc(e,{throwIfNoEntry:!1})!==void 0,zr=e=>e instanceof qe?e.problems.map(({message:t})=>E(t)).join(`
`):A(e);async function Lc(e={}){let t=Bc(e.folder??".");if(!F(t))throw new b(`There is no folder ${w(t)}.`);let r=Jr(t,B);if(Ao(r))throw new b(`${w(r)} is already there. Move it away to start again.`);
let s=e.action??jo;Po(s);let n=[],o=Nc(new URL("../schemas/spec.schema.json",import.meta.url)),i=P(t,o),a=e.fixtures??[await $o(t)],c={fixtures:a.length===1?a[0]:a,hashers:[],schema:`./${i?U(t,o):Fo}`},
p=await Dc(t,c,e,n),f=new Map([[r,p.text]]);i||f.set(Jr(t,Fo),await jc(o,"utf8"));let m=await To(t,p.files);f.set(Co(m),Io(s,m)),m.ignored.length>0&&n.push(`git ignores ${H(m.ignored)}: commit what th\
e spec names, or fetch it in the workflow.`);let u=[];for(let[h,d]of f){if(Ao(h)){n.push(`Left ${w(U(".",h))} as it is.`);continue}await Ic(Fc(h),{recursive:!0}),await Bo(h,d,{flag:"wx"}),u.push(U(".",
h)),d.includes(jo)&&n.push("In the workflow, replace OWNER by the account that hosts hashproof."),d.includes(" CHECK: ")&&n.push("See the spec's lines marked CHECK: a model does not state all that it \
needs.")}return{written:u,notes:n}}async function Dc(e,t,r,s){let n=Jr(e,`.hashproof-${Mc()}.yml`),o=()=>Cc(n,{force:!0}),i=ft(o),a=p=>Bo(n,Kr({...t,hashers:p})),c=p=>({name:p,entry:{type:p},comments:{}});
try{await a([c("pdq")]);let{fixtures:p}=await(await W(n)).findFixtures(),f=await _c(e,r,s,async y=>{await a([y]),await sr([p[0].file],{spec:n,log:r.log})}),m=[...f,c("pdq"),...f.length===0?[c("phash")]:
[]],u=()=>a(m).then(()=>Gr({...r,spec:n})),h=await u();for(let{name:y,entry:x}of f)x.threshold=ko(h.hashers[y]);let d=H(Object.keys(h.hashers),m.length),l=H([t.fixtures].flat());s.unshift(`Measured ${d}\
 on ${v(p.length,"image")} from ${l}.`);let g=new Map(p.map(({path:y})=>[Ac(y),y])).values();return{text:Kr({...t,hashers:m},f.length>0?await u():h),files:[...g,...f.map(({entry:y})=>String(y.model))]}}catch(p){
throw p instanceof b?new b(zr(p)):p}finally{i(),o()}}async function _c(e,{model:t,log:r},s,n){let o=t?.map(a=>U(e,N(e,a)))??await Wr(e,"*.onnx"),i=[];for(let a of o){if(!t&&i.length===Ho){s.push(`Took\
 the first ${Ho} models. Choose others with --model.`);break}await Os("onnxruntime-node",r);let c=Hc(a).replace(/\.onnx$/i,"");for(;c==="pdq"||i.some(p=>p.name===c);)c+="-2";try{let{entry:p,comments:f}=await Ro(
e,a),m={name:c,entry:{...p,threshold:1},comments:{...f,threshold:"The cosine from which two images match, measured on the fixtures."}};await n(m),i.push(m)}catch(p){if(t)throw new b(`Cannot use ${w(a)}\
: ${zr(p)}`);s.push(E(`Left out ${w(a)}: ${zr(p)}`))}}return i}import{mkdir as Wc}from"node:fs/promises";import{join as qc}from"node:path";import{readFile as Uc}from"node:fs/promises";import{join as Vc}from"node:path";import{deserialize as Gc,serialize as No}from"node:v8";var Lo="**/shard-*-of-*.hashproof",st=`hashproof shard ${Qt.version}
`;async function Do(e,t,r){let s=r===void 0?No(t):et(r,No(t)),n=`${st}${r===void 0?"plain":"sealed"} ${L(s)}
`,o=Vc(e,`shard-${t.index}-of-${t.total}.hashproof`);return K([[o,Buffer.concat([Buffer.from(n),s])]]),o}async function _o(e,t){let r=await Uc(e);if(r.toString("utf8",0,st.length)!==st)throw new b(`${w(
e)} is not a shard of hashproof ${Qt.version}. Use one version for all.`);let s=r.indexOf(`
`,st.length),n=r.subarray(s+1),[o,i]=r.toString("utf8",st.length,s).split(" ");if(i!==L(n))throw new b(`${w(e)} is damaged. Run that shard again.`);let a=o==="sealed"?tt(await t(),n):n;return a&&Gc(a)}async function Kc(e,t={}){let r=kt(t.accept??[]),s=await Yc(await zc(e),t),n=t.baseline??(s.some(({pinned:h})=>h)?void 0:t.history);Xc(s,n!==void 0);let{trial:o,digests:i,measured:a,total:c}=s[0];if(t.
private&&!o.spec.private)throw new b("The shards are not private, so their merge cannot be. Make the shards private too.");let p=n===void 0?o:await Qc(o,n,t.out),f=It(p)?ge(he(t),i):[],m=i.map((h,d)=>s[d%
c].measured.rows[Math.floor(d/c)]),u=a.hashers.map((h,d)=>Jc(s.map(l=>l.measured.hashers[d])));return t.out!==void 0&&await Wc(t.out,{recursive:!0}),Wt(jt(p,f,r),{...a,hashers:u,rows:m},f,{...t,baseline:n,
accept:r})}function Jc(e){let t=e.flatMap(s=>s.controls??[]),r=e.flatMap(s=>s.cache??[]);if(r.some(({stale:s})=>s)&&r.some(({cached:s,rechecked:n})=>s>n))throw new b("One shard found its cached hashes\
 stale, and another used its own. Run the shards with --no-cache.");return{fingerprint:e[0].fingerprint,controls:t.find(({fault:s})=>s)??t[0],cache:{cached:de(r.map(({cached:s})=>s)),rechecked:de(r.map(
({rechecked:s})=>s)),stale:r.find(({stale:s})=>s)?.stale}}}async function zc(e){if(e.length===0)throw new b("Name the folders that hold the shards.");let t=[];for(let r of e){let s=F(r)?await Q(Lo,{cwd:r}):
[];if(s.length===0)throw new b(`There is no shard in ${w(r)}. Name the output folders of \`run --shard\`.`);t.push(...s.sort().map(n=>qc(r,n)))}return t}async function Yc(e,t){let r=async()=>{let o=he(
t);if(o)return[o];let i=await W(t.spec??B,{checkFiles:!1}).then(a=>a.findFixtures()).catch(()=>{});return i?ge(void 0,await Ae(i.images)):[]},s,n=[];for(let o of e){let i=await _o(o,()=>s??=r());if(!i)
throw new b(`${w(o)} is private, and cannot be opened here. Give the shards and the merge the same ${Ct}, or give the merge the same spec and fixtures.`);n.push({...i,file:o})}return n.sort((o,i)=>o.index-
i.index)}function Xc(e,t){let r=e[0];for(let[o,i]of e.entries()){let a=Object.keys(r.identity).filter(p=>i.identity[p]!==r.identity[p]&&!(p==="baseline"&&t));if(i.total!==r.total&&a.unshift("number of\
 shards"),a.length>0)throw new b(`${w(r.file)} and ${w(i.file)} are not shards of one run: they differ in their ${a.join(", ")}. Run every shard on the same commit, with the same options.`);let c=e[o-
1];if(c?.index===i.index)throw new b(`Shard ${i.index}/${i.total} is there twice: ${w(c.file)} and ${w(i.file)}. Give each once.`)}let s=new Set(e.map(({index:o})=>o)),n=Array.from({length:r.total},(o,i)=>i+
1).filter(o=>!s.has(o));if(n.length>0)throw new b(`Missing ${n.length===1?"shard":"shards"} ${n.map(o=>`${o}/${r.total}`).join(", ")}. See whether every shard ran to its end, and that its folder is am\
ong those given.`)}async function Qc({base:e,...t},r,s){if(e&&"live"in e)throw new b(`The shards were run against ${e.live.source}, so the merge takes no other baseline.`);Ut({baseline:r,out:s});let n=await(await _t(
r)).open();if(!n.base&&e?.isTodaysSnapshot)return{...t,base:e};let o=t.notices.filter(i=>!i.startsWith(Dr));return Vt({...t,notices:o},n,{})}var Uo=1e4;function Zc(e){let[t=0,r=0]=/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(e)?.slice(1).map(Number)??[];if(t<1||t>r||r>Uo)throw new b(`${w(e)} is not a shard. Write I/N, such as 2/3, with I from 1 to N \
and N up to ${Uo}.`);return{index:t,total:r}}async function em(e){let{index:t,total:r}=Zc(e.shard);return Ht(async s=>{let{trial:n,images:o,measure:i}=await Gt(e,s),a=await Ae(o),c=n.spec.private?ge(he(
e),a)[0]:void 0,{trial:p,measured:f}=await i(n,o.filter(($,R)=>R%r===t-1)),{rows:m,cases:u,hashers:h}=f,{base:d,notices:l,...g}=p,y={fixtures:zt([o,a]),spec:zt(g),baseline:zt(d??null),"hashers or tran\
sforms":zt([u,h.map(({fingerprint:$})=>$)])},x=e.against!==void 0||e.baseline!==void 0&&!F(e.baseline),S=await Do(e.out,{index:t,total:r,identity:y,trial:p,pinned:x,digests:a,measured:f},c);return{index:t,
total:r,file:S,measured:m.length,images:o.length}})}var tm=new Set(["file","folder","source","options","env","todayEnv"]);function zt(e){let t=JSON.stringify(e,(r,s)=>tm.has(r)?void 0:s instanceof Map||
s instanceof Set?[...s]:s);return L(t)}function rm({index:e,total:t,measured:r,images:s,file:n}){return`Shard ${e}/${t} measured ${r} of ${v(s,"image")} into ${w(n)}. Nothing is judged until the merge\
.`}async function sm(e,t,r,{seed:s=0,decode:n="viewer",...o}={}){let i=Fs(typeof e=="string"?e:JSON.stringify(e)),a=As(t),c=await ks([],o,p=>p.run("transform",{input:t,name:a,decode:n,seed:s,folder:process.
cwd(),steps:i,output:r}));if("unreadable"in c)throw Ms([{name:a,reason:c.unreadable}]);K([[r,c.encoded]])}export{$e as a,zo as b,Yo as c,Me as d,pr as e,fr as f,I as g,me as h,dr as i,jp as j,bi as k,xi as l,kt as m,Ht as n,ac as o,Gr as p,Lc as q,Kc as r,Zc as s,em as t,rm as u,sm as v};
