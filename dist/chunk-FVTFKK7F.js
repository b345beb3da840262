import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as Q,b as Z,c as fe}from"./chunk-5R7OOB5F.js";import{a as V,c as Y,d as T,e as q,g as G,h as U,i as K,j as J,k as ee,l as _,m as te,n as re,o as ne,p as oe,q as se,r as ie,s as ce,u as ae,
v as le,w as me,z as pe}from"./chunk-KJKAKWDL.js";import{q as X,r as B,s as L,u as W}from"./chunk-MPTNRIGI.js";import{e as z}from"./chunk-IRU67M2C.js";import{c as R,e as D,h as F}from"./chunk-TVE5SGZT.js";function je(e){return e.length}function he(e,t){let r=t||{},n=(r.align||[]).concat(),o=r.stringLength||je,a=[],l=[],m=[],i=[],p=0,c=-1;for(;++c<e.length;){let d=[],S=[],M=-1;for(e[c].length>p&&(p=e[c].
length);++M<e[c].length;){let u=xe(e[c][M]);if(r.alignDelimiters!==!1){let O=o(u);S[M]=O,(i[M]===void 0||O>i[M])&&(i[M]=O)}d.push(u)}l[c]=d,m[c]=S}let s=-1;if(typeof n=="object"&&"length"in n)for(;++s<
p;)a[s]=ue(n[s]);else{let d=ue(n);for(;++s<p;)a[s]=d}s=-1;let f=[],y=[];for(;++s<p;){let d=a[s],S="",M="";d===99?(S=":",M=":"):d===108?S=":":d===114&&(M=":");let u=r.alignDelimiters===!1?1:Math.max(1,
i[s]-S.length-M.length),O=S+"-".repeat(u)+M;r.alignDelimiters!==!1&&(u=S.length+u+M.length,u>i[s]&&(i[s]=u),y[s]=u),f[s]=O}l.splice(1,0,f),m.splice(1,0,y),c=-1;let b=[];for(;++c<l.length;){let d=l[c],
S=m[c],M=r.fillRows===!1?Math.max(1,l[c===1?0:c].length):p;s=-1;let u=[];for(;++s<M;){let O=d[s]||"",w="",k="";if(r.alignDelimiters!==!1){let N=i[s]-(S[s]||0),v=a[s];if(v===114)w=" ".repeat(N);else if(v===
99){let x=N/2;N%2?(w=" ".repeat(x+.5),k=" ".repeat(x-.5)):(w=" ".repeat(x),k=w)}else k=" ".repeat(N)}r.delimiterStart!==!1&&!s&&u.push("|"),r.padding!==!1&&!(r.alignDelimiters===!1&&O==="")&&(r.delimiterStart!==
!1||s)&&u.push(" "),r.alignDelimiters!==!1&&u.push(w),u.push(O),r.alignDelimiters!==!1&&u.push(k),r.padding!==!1&&u.push(" "),(r.delimiterEnd!==!1||s!==M-1)&&u.push("|")}b.push(r.delimiterEnd===!1?u.join(
"").replace(/ +$/,""):u.join(""))}return b.join(`
`)}function xe(e){return e==null?"":String(e)}function ue(e){let t=typeof e=="string"?e.codePointAt(0):0;return t===67||t===99?99:t===76||t===108?108:t===82||t===114?114:0}var ge=200,Te=3e3;function H(e,t=ge){let r=[...F(e.slice(0,2*t+1))];return r.length>t?`${r.slice(0,t).join("")}\u2026`:r.join("")}function h(e){return/^[^`|<]+$/.test(e)?`\`${H(e)}\``:P(e)}function P(e){
return`<code>${H(e).replace(/[!-/:-@[-`{-~]/g,t=>`&#${t.charCodeAt(0)};`)}</code>`}function g(e){let t=Te;return z`${e}`.map(n=>{if(t<=0)return"";let o=H(typeof n=="string"?n:n.text,typeof n=="string"?
t:ge);return t-=o.length,typeof n=="string"?_e(o):h(n.kind==="path"?q(n.text):n.text)}).join("")}function _e(e){return e.replace(/[\\`*_[\]<>|~&$!]/g,"\\$&").replace(/[@#]|:(?=\S)|www(?=\.)|gh(?=-\d)/gi,
"$&&#8203;")}function de(e){let t=(e.match(/`+/g)??[]).reduce((n,o)=>Math.max(n,o.length),2),r="`".repeat(t+1);return`${r}text
${e}
${r}`}var I={pass:"\u2705",fail:"\u274C",inconclusive:"\u2754",accepted:"\u2796",ungated:"\u2796"};function C(e,t){let r=e.slice(0,t).map(n=>`- ${g(n)}`);return e.length>t&&r.push(`- \u2026 and ${e.length-t}\
 more, in \`results.json\``),r.join(`
`)}function E(e,t){return{important:e==="fail",cells:[I[e],...t]}}function $(e,t,r){if(t.length===0)return"";let n=new Set(t.toSorted((i,p)=>Number(p.important??0)-Number(i.important??0)).slice(0,r)),
o=t.filter(i=>n.has(i)).map(({cells:i})=>i),a=e.map(i=>i.endsWith(":")?"r":""),l=t.length>r?`

\u2026 and ${R(t.length-r,"more row")}, in \`results.json\`.`:"",m=e.map(i=>i.replace(/:$/,""));return he([m,...o],{align:a,alignDelimiters:!1})+l}function A(e,t){return t&&`<details><summary>${e}</su\
mmary>

${t}

</details>`}var be=["Hasher","Case","Figure","Change","",""],He=15;function $e(e,t){let{comparisons:r,baseline:n}=e,o=[...r.map(c=>W(c,e)),...n?K(n):[]];if(o.length===0)return[];let a=r.flatMap(c=>U(c).map(s=>({...s,
hashers:X(c)}))).sort(G),l=({id:c,verdict:s})=>s==="same"||c!==void 0&&s==="unclear",m=a.filter(c=>!l(c)).slice(0,He),i=a.filter(c=>!m.includes(c)),p=i.every(l)?`${R(i.length,"change")} within the tol\
erance or not conclusive`:R(i.length,"more change");return["### What changed",C(o,t),$(be,m.map(Me),t),A(p,$(be,i.map(Me),t))]}function Me({hashers:e,id:t,figure:r,text:n,verdict:o,amount:a}){let l=o===
"worse"?`**${T[o]}**`:T[o];return{cells:[g(e),t===void 0?"overall":h(t),r,n,Pe(a??0),l]}}function Pe(e){return"\u25AE".repeat(Math.min(10,Math.round(Math.abs(e)*50)))}var ve=2,Fe=15,ze=40;function ye({hashers:e,comparisons:t},r){return r<Fe?[]:Object.entries(e).flatMap(([o,{curves:a}])=>a.flatMap(l=>{let m=({id:b,verdict:d})=>b===l.id&&(d==="worse"||d==="better"),i=t.
find(b=>b.hasher===o&&b.curves.some(m)),{outcome:p,points:c}=l;if(!i&&p!=="fail"||c.length<3||c.length>ze)return[];let f=c.map(b=>i?.cases.find(({id:d})=>d===b.case)?.changes).map(b=>b?.find(({figure:d})=>d===
"matchRate")?.before),y=f.every(b=>b!==void 0)?{label:i?.against===void 0?"the baseline":h(i.against),rates:f}:{label:"the limit",rates:c.map(()=>l.required)};return Xe(o,l,y)})).slice(0,ve)}function Xe(e,{
id:t,points:r},n){let o=a=>`[${a.map(l=>(l*100).toFixed(1)).join(", ")}]`;return[`${h(e)} along ${h(t)}: the bars are this run, and the line is ${n.label}.`,"","```mermaid",'%%{init: {"xyChart": {"hei\
ght": 240}, "themeVariables": {"xyChart": {"plotColorPalette": "#4493f8, #d1242f"}}}}%%',"xychart-beta",`  x-axis [${r.map(({value:a})=>`"${a}"`).join(", ")}]`,'  y-axis "Match rate, %" 0 --> 100',`  \
bar ${o(r.map(({matchRate:a})=>a))}`,`  line ${o(n.rates)}`,"```"].join(`
`)}function Se(e,t){return me(e).slice(0,t).flatMap(({outcome:r,headline:n,sentences:o})=>[`${I[r]} ${g(n)}`,C(o,t)])}function Ce({results:e,datasets:t},r){if(t.length===0)return[];let n=t.map(({hasher:l,dataset:m,result:i,outcome:p})=>{let c=_(i).map(({value:s,interval:f})=>`${s} (${f})`);return E(p,[h(l),h(m),...c])}),
o=_(t[0].result).map(({label:l})=>l),a=t.flatMap(l=>te(l,e));return[$(["","Hasher","Dataset",...o],n,r),ee,C(a,r)]}var Be=["Hasher","Recall:","Would miss","AUC:","Equal error:","\xB5AP:"];function Re(e,t){let r=ie(e.hashers),[n]=r;if(!n)return[];let o=r.map(([s,{distinct:f}])=>{let{advice:y,auc:b,equalErrorRate:d,
averagePrecision:S}=f,M=y.recall===void 0?"":g(ne(y)),u=[b,d,S].map(D);return{cells:[h(s),D(y.recall),M,...u]}}),a=r.map(([s,f])=>re(s,f)),l=r.flatMap(([s,f])=>se(s,f)),m=r.flatMap(([s,f])=>ce(s,f)??[]).
map(({sentence:s})=>s),i=[oe(n[1].distinct.advice),$(Be,o,t)],c=[...r.some(([,{distinct:s}])=>s.auc!==void 0)?[Y]:[],...i,C([...m,...l],t)];return[C(a,t),A("Thresholds and false matches",c.join(`

`))]}function Oe({results:e,summaries:t},r){let n=[...t].map(([o,{outcome:a,cases:l}])=>{let m=e.hashers[o],i=l.map(c=>c.outcome),p=m.version===void 0?h(o):`${h(o)} ${h(m.version)}`;return E(a,[p,Q(m),Le(i),
B(m)])});return $(["","Hasher","Hash","Cases","Different images"],n,r)}function Le(e){return Object.entries(V).flatMap(([r,n])=>{let o=e.filter(a=>a===r).length;return o>0?[`${o} ${n}`]:[]}).join(", ")||
"none"}function Ae(e,t){let{header:r,rows:n}=le(e);return $(r,n.map(({hasher:o,cells:a})=>({cells:[g(o),...a]})),t)}function Ie({hashers:e},t){let r=Object.entries(e).flatMap(([n,{curves:o}])=>o.map(a=>E(
a.outcome,[h(n),h(a.id),Z(a),L(a)])));return $(["","Hasher","Range","Match rate","Breaking point"],r,t)}function Ee({summaries:e},t){return[...e].slice(0,t).map(([r,{cases:n}])=>{let o=n.map(({id:l,test:m,
mean:i,min:p,matchRate:c,outcome:s,limits:f})=>{let y=[i,p,c].map(D);return E(s,[m===void 0?"":h(m),h(l),...y,g([f])])}),a=["","Test","Case","Mean:","Min:","Match rate:","Expected"];return A(`${P(r)}:\
 ${R(o.length,"case")}`,$(a,o,t))})}var We=5,we=10;function De({results:e,findings:t,verdict:r},n){let o=t.slice(0,Math.min(n,We)),{header:a,rows:l}=J(e,r.outcome==="ungated"),m=l.map(({hasher:i,cells:p})=>({cells:[g(i),...p.map(({text:c,
worse:s})=>s?`**${c}**`:c)]}));return[...o.map(i=>Ve(i,t.length>1||i.outcome!==r.outcome)),t.length>o.length?`\u2026 and ${R(t.length-o.length,"more finding")}, in the report.`:"",$(a,m,Math.min(n,we)),
ae(e).slice(0,Math.min(n,we)).map(({text:i})=>g(i)).join(" <br>"),g(r.scope)]}function Ve({outcome:e,title:t,detail:r,advice:n},o){let a=e==="accepted"?"Accepted:":o?I[e]:"",l=[t.length>0?`**${g(t)}**`:
"",g(r),g(n)].filter(Boolean);return`${a} ${l.join(" <br>")}`.trim()}var Ye=20;function Qt(e,t=Number.POSITIVE_INFINITY){let r=pe(e),n=ke(r,Number.POSITIVE_INFINITY);for(let o=1e3;Buffer.byteLength(n)>t&&o>0;)o=Math.floor(o*.7),n=ke(r,o);return n}function Zt(e){return`\
## \u26A0\uFE0F hashproof could not run

${de(e.slice(0,8e3))}
`}function ke(e,t){let{results:r,verdict:n,partsOf:o}=e,a=fe(),l=(c,s)=>{let f=j(s);return A(c,j([Ne(a(f)),f]))},m=j(De(e,t)),i=e.failureGroups.flatMap(({title:c,failures:s,advice:f=[]})=>{let y=s.map(
b=>o(b.message));return[`### ${c}`,C(y,Math.min(t,Ye)),g(f)]}),p=r.notices.length>0?`, and ${R(r.notices.length,"note")}`:"";return`${j([`## ${I[n.outcome]} hashproof: ${n.headline}`,m,Ne(a(m)),l("Eve\
ry failure",i),l(`All figures${p}`,[C(r.notices.map(o),Math.min(t,20)),...Ce(e,t),...$e(r,t),...ye(r,t),Oe(e,t),Ae(r,t),Ie(r,t),...Re(r,t),...Se(e,t),...Ee(e,t)])])}
`}var j=e=>e.filter(Boolean).join(`

`),Ne=e=>e&&`<sub>${e}</sub>`;export{he as a,H as b,h as c,g as d,Qt as e,Zt as f};
