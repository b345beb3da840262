import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as be,b as Ri,c as bl}from"./chunk-WZJ2KQ62.js";import{f as $i,j as _i,n as Ns,o as St,r as wt,s as xi,t as Bi}from"./chunk-X37L2KTR.js";import{a as yl}from"./chunk-YRSGTKHT.js";
import{a as Yi,b as Ui,d as Vi}from"./chunk-LWAMIYKY.js";import{a as K}from"./chunk-GLWT66J5.js";import{a as Ni}from"./chunk-GUE2GH2J.js";import{a as z,b as Fi,c as Ki}from"./chunk-OKSGRPEG.js";
import{b as ji}from"./chunk-TMV4ZZNU.js";import{D as bt,j as Q,k as X,l as As,u as Di}from"./chunk-PLEPJIQ3.js";import{a as _e,b as L,e as ws,f as W,g as Oi,h as qi,i as yt,j as Ei,k as vs,
l as G}from"./chunk-7BIN3YBL.js";import{a as Li}from"./chunk-3CWN2AHC.js";import{a as gt,g as Ti}from"./chunk-KNKA7U5M.js";import{g as Pi,k as Ci,n as Mi,w as ks,z as Ii}from"./chunk-ZIELCALL.js";
import{b as ce,c as wi,e as ye,f as vi,h as ki,i as Ie,j as $e,l as Ai}from"./chunk-JQVSOES3.js";import{a as q,c as Me,h as Si}from"./chunk-TVE5SGZT.js";import{a as dt,b as S,d as mt}from"./chunk-EOWDN356.js";var T=S(_=>{"use strict";var qs=Symbol.for("yaml.alias"),Zi=Symbol.for("yaml.document"),vt=Symbol.for("yaml.map"),er=Symbol.for("yaml.pair"),Es=Symbol.for("yaml.scalar"),kt=Symbol.for("yaml.seq"),V=Symbol.
for("yaml.node.type"),kl=s=>!!s&&typeof s=="object"&&s[V]===qs,Al=s=>!!s&&typeof s=="object"&&s[V]===Zi,Nl=s=>!!s&&typeof s=="object"&&s[V]===vt,Tl=s=>!!s&&typeof s=="object"&&s[V]===er,tr=s=>!!s&&typeof s==
"object"&&s[V]===Es,Ol=s=>!!s&&typeof s=="object"&&s[V]===kt;function sr(s){if(s&&typeof s=="object")switch(s[V]){case vt:case kt:return!0}return!1}function ql(s){if(s&&typeof s=="object")switch(s[V]){case qs:case vt:case Es:case kt:
return!0}return!1}var El=s=>(tr(s)||sr(s))&&!!s.anchor;_.ALIAS=qs;_.DOC=Zi;_.MAP=vt;_.NODE_TYPE=V;_.PAIR=er;_.SCALAR=Es;_.SEQ=kt;_.hasAnchor=El;_.isAlias=kl;_.isCollection=sr;_.isDocument=Al;_.isMap=Nl;
_.isNode=ql;_.isPair=Tl;_.isScalar=tr;_.isSeq=Ol});var De=S(Ls=>{"use strict";var $=T(),D=Symbol("break visit"),nr=Symbol("skip children"),Y=Symbol("remove node");function At(s,e){let t=ir(e);$.isDocument(s)?Se(null,s.contents,t,Object.freeze([s]))===
Y&&(s.contents=null):Se(null,s,t,Object.freeze([]))}At.BREAK=D;At.SKIP=nr;At.REMOVE=Y;function Se(s,e,t,n){let i=rr(s,e,t,n);if($.isNode(i)||$.isPair(i))return or(s,n,i),Se(s,i,t,n);if(typeof i!="symb\
ol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=Se(r,e.items[r],t,n);if(typeof o=="number")r=o-1;else{if(o===D)return D;o===Y&&(e.items.splice(r,1),r-=1)}}}else if($.
isPair(e)){n=Object.freeze(n.concat(e));let r=Se("key",e.key,t,n);if(r===D)return D;r===Y&&(e.key=null);let o=Se("value",e.value,t,n);if(o===D)return D;o===Y&&(e.value=null)}}return i}async function Nt(s,e){
let t=ir(e);$.isDocument(s)?await we(null,s.contents,t,Object.freeze([s]))===Y&&(s.contents=null):await we(null,s,t,Object.freeze([]))}Nt.BREAK=D;Nt.SKIP=nr;Nt.REMOVE=Y;async function we(s,e,t,n){let i=await rr(
s,e,t,n);if($.isNode(i)||$.isPair(i))return or(s,n,i),we(s,i,t,n);if(typeof i!="symbol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=await we(r,e.items[r],
t,n);if(typeof o=="number")r=o-1;else{if(o===D)return D;o===Y&&(e.items.splice(r,1),r-=1)}}}else if($.isPair(e)){n=Object.freeze(n.concat(e));let r=await we("key",e.key,t,n);if(r===D)return D;r===Y&&(e.
key=null);let o=await we("value",e.value,t,n);if(o===D)return D;o===Y&&(e.value=null)}}return i}function ir(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function rr(s,e,t,n){if(typeof t=="function")return t(s,e,n);if($.
isMap(e))return t.Map?.(s,e,n);if($.isSeq(e))return t.Seq?.(s,e,n);if($.isPair(e))return t.Pair?.(s,e,n);if($.isScalar(e))return t.Scalar?.(s,e,n);if($.isAlias(e))return t.Alias?.(s,e,n)}function or(s,e,t){
let n=e[e.length-1];if($.isCollection(n))n.items[s]=t;else if($.isPair(n))s==="key"?n.key=t:n.value=t;else if($.isDocument(n))n.contents=t;else{let i=$.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}Ls.visit=At;Ls.visitAsync=Nt});var Ps=S(lr=>{"use strict";var ar=T(),Ll=De(),Pl={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Cl=s=>s.replace(/[!,[\]{}]/g,e=>Pl[e]),xe=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,o]=n;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(o){return t(String(o)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+Cl(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&ar.isNode(e.contents)){let r={};Ll.visit(e.contents,(o,a)=>{ar.isNode(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of n)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||i.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};xe.defaultYaml={explicit:!1,version:"1.2"};xe.defaultTags={"!!":"tag:yaml.org,2002:"};lr.Directives=xe});var Tt=S(Be=>{"use strict";var cr=T(),Ml=De();function Il(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function fr(s){let e=new Set;return Ml.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function ur(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function $l(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=fr(s));let o=ur(e,i);return i.add(o),o},setAnchors:()=>{for(let r of t){let o=n.get(r);if(typeof o=="object"&&o.anchor&&(cr.isScalar(o.node)||cr.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:n}}Be.anchorIsValid=Il;Be.anchorNames=fr;Be.createNodeAnchors=
$l;Be.findNewAnchor=ur});var Cs=S(hr=>{"use strict";function je(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let o=n[i],a=je(s,n,String(i),o);a===void 0?delete n[i]:a!==o&&(n[i]=a)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),o=je(s,n,i,r);o===void 0?n.delete(i):o!==r&&n.set(i,o)}else if(n instanceof Set)for(let i of Array.from(n)){let r=je(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let o=je(s,n,i,r);o===void 0?delete n[i]:o!==r&&(n[i]=o)}return s.call(e,t,n)}hr.applyReviver=je});var Z=S(dr=>{"use strict";var _l=T();function pr(s,e,t){if(Array.isArray(s))return s.map((n,i)=>pr(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!_l.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}dr.
toJS=pr});var Ot=S(gr=>{"use strict";var Dl=Cs(),mr=T(),xl=Z(),Ms=class{constructor(e){Object.defineProperty(this,mr.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!mr.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=xl.toJS(this,"",o);if(typeof i=="function")for(let{count:l,res:c}of o.anchors.values())i(c,l);return typeof r==
"function"?Dl.applyReviver(r,{"":a},"",a):a}};gr.NodeBase=Ms});var Re=S(yr=>{"use strict";var Bl=Tt(),jl=De(),ve=T(),Rl=Ot(),Fl=Z(),Is=class extends Rl.NodeBase{constructor(e){super(ve.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],jl.visit(e,{Node:(r,o)=>{
(ve.isAlias(o)||ve.hasAnchor(o))&&n.push(o)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,l=r.get(
i);if(l||(Fl.toJS(i,null,t),l=r.get(i)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(a>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
qt(o,i,r)),l.count*l.aliasCount>a)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(Bl.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function qt(s,e,t){if(ve.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(ve.isCollection(e)){let n=0;for(let i of e.items){let r=qt(s,i,
t);r>n&&(n=r)}return n}else if(ve.isPair(e)){let n=qt(s,e.key,t),i=qt(s,e.value,t);return Math.max(n,i)}return 1}yr.Alias=Is});var P=S($s=>{"use strict";var Kl=T(),Yl=Ot(),Ul=Z(),Vl=s=>!s||typeof s!="function"&&typeof s!="object",ee=class extends Yl.NodeBase{constructor(e){super(Kl.SCALAR),this.value=e}toJSON(e,t){return t?.keep?
this.value:Ul.toJS(this.value,e,t)}toString(){return String(this.value)}};ee.BLOCK_FOLDED="BLOCK_FOLDED";ee.BLOCK_LITERAL="BLOCK_LITERAL";ee.PLAIN="PLAIN";ee.QUOTE_DOUBLE="QUOTE_DOUBLE";ee.QUOTE_SINGLE=
"QUOTE_SINGLE";$s.Scalar=ee;$s.isScalarValue=Vl});var Fe=S(Sr=>{"use strict";var Jl=Re(),fe=T(),br=P(),Hl="tag:yaml.org,2002:";function Wl(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function Gl(s,e,t){if(fe.isDocument(s)&&(s=s.contents),fe.isNode(s))return s;if(fe.isPair(s)){let u=t.schema[fe.MAP].createNode?.(t.schema,null,
t);return u.items.push(s),u}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:o,sourceObjects:a}=t,l;if(n&&s&&typeof s=="object"){if(l=a.get(s),l)return l.anchor??(l.anchor=i(s)),new Jl.Alias(l.anchor);l={anchor:null,node:null},a.set(s,l)}e?.startsWith("!!")&&(e=Hl+e.slice(
2));let c=Wl(s,e,o.tags);if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let u=new br.Scalar(s);return l&&(l.node=u),u}c=s instanceof Map?o[fe.MAP]:Symbol.iterator in Object(
s)?o[fe.SEQ]:o[fe.MAP]}r&&(r(c),delete t.onTagObj);let h=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new br.Scalar(s);return e?h.tag=e:
c.default||(h.tag=c.tag),l&&(l.node=h),h}Sr.createNode=Gl});var Lt=S(Et=>{"use strict";var Ql=Fe(),U=T(),Xl=Ot();function _s(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=n,n=o}else n=new Map(
[[r,n]])}return Ql.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var wr=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Ds=class extends Xl.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>U.isNode(n)||U.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(wr(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(U.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,_s(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(U.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&U.isScalar(r)?r.value:r:U.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!U.isPair(t))return!1;let n=t.value;return n==null||e&&U.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return U.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(U.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,_s(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};Et.Collection=Ds;Et.collectionFromPath=_s;Et.isEmptyPath=wr});var Ke=S(Pt=>{"use strict";var zl=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function xs(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var Zl=(s,e,t)=>s.endsWith(`
`)?xs(t,e):t.includes(`
`)?`
`+xs(t,e):(s.endsWith(" ")?"":" ")+t;Pt.indentComment=xs;Pt.lineComment=Zl;Pt.stringifyComment=zl});var kr=S(Ye=>{"use strict";var ec="flow",Bs="block",Ct="quoted";function tc(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return s;i<r&&(r=0);
let l=Math.max(1+r,1+i-e.length);if(s.length<=l)return s;let c=[],h={},u=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?c.push(0):u=i-n);let f,d,g=!1,p=-1,m=-1,y=-1;t===Bs&&(p=vr(s,p,e.length),p!==
-1&&(u=p+l));for(let k;k=s[p+=1];){if(t===Ct&&k==="\\"){switch(m=p,s[p+1]){case"x":p+=3;break;case"u":p+=5;break;case"U":p+=9;break;default:p+=1}y=p}if(k===`
`)t===Bs&&(p=vr(s,p,e.length)),u=p+e.length+l,f=void 0;else{if(k===" "&&d&&d!==" "&&d!==`
`&&d!=="	"){let w=s[p+1];w&&w!==" "&&w!==`
`&&w!=="	"&&(f=p)}if(p>=u)if(f)c.push(f),u=f+l,f=void 0;else if(t===Ct){for(;d===" "||d==="	";)d=k,k=s[p+=1],g=!0;let w=p>y+1?p-2:m-1;if(h[w])return s;c.push(w),h[w]=!0,u=w+l,f=void 0}else g=!0}d=k}if(g&&
a&&a(),c.length===0)return s;o&&o();let b=s.slice(0,c[0]);for(let k=0;k<c.length;++k){let w=c[k],A=c[k+1]||s.length;w===0?b=`
${e}${s.slice(0,A)}`:(t===Ct&&h[w]&&(b+=`${s[w]}\\`),b+=`
${e}${s.slice(w+1,A)}`)}return b}function vr(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}Ye.FOLD_BLOCK=Bs;Ye.FOLD_FLOW=ec;Ye.FOLD_QUOTED=Ct;Ye.foldFlowLines=tc});var Ve=S(Ar=>{"use strict";var R=P(),te=kr(),It=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),$t=s=>/^(%|---|\.\.\.)/m.
test(s);function sc(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,o=0;r<i;++r)if(s[r]===`
`){if(r-o>n)return!0;if(o=r+1,i-o<=n)return!1}return!0}function Ue(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||($t(s)?"  ":""),o="",a=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(o+=t.slice(a,l)+"\\ ",l+=1,a=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{o+=t.slice(a,l);let h=t.
substr(l+2,4);switch(h){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:h.substr(0,2)==="00"?o+="\\x"+h.substr(2):o+=t.substr(l,6)}l+=5,a=l+1}break;case"n":if(n||t[l+2]==='"'||t.length<i)l+=1;else{for(o+=t.slice(a,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)o+=`
`,l+=2;o+=r,t[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+t.slice(a):t,n?o:te.foldFlowLines(o,r,te.FOLD_QUOTED,It(e,!1))}function js(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Ue(s,e);let t=e.indent||($t(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:te.foldFlowLines(n,t,te.FOLD_FLOW,It(e,!1))}function ke(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=Ue;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=js:r&&
!i?n=Ue:n=t?js:Ue}return n(s,e)}var Rs;try{Rs=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Rs=/\n+(?!\n|$)/g}function Mt({comment:s,type:e,value:t},n,i,r){let{blockQuote:o,commentString:a,lineWidth:l}=n.options;if(!o||/\n[\t ]+$/.test(t))return ke(t,n);let c=n.indent||(n.forceBlockIndent||
$t(t)?"  ":""),h=o==="literal"?!0:o==="folded"||e===R.Scalar.BLOCK_FOLDED?!1:e===R.Scalar.BLOCK_LITERAL?!0:!sc(t,l,c.length);if(!t)return h?`|
`:`>
`;let u,f;for(f=t.length;f>0;--f){let A=t[f-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let d=t.substring(f),g=d.indexOf(`
`);g===-1?u="-":t===d||g!==d.length-1?(u="+",r&&r()):u="",d&&(t=t.slice(0,-d.length),d[d.length-1]===`
`&&(d=d.slice(0,-1)),d=d.replace(Rs,`$&${c}`));let p=!1,m,y=-1;for(m=0;m<t.length;++m){let A=t[m];if(A===" ")p=!0;else if(A===`
`)y=m;else break}let b=t.substring(0,y<m?y+1:m);b&&(t=t.substring(b.length),b=b.replace(/\n+/g,`$&${c}`));let w=(p?c?"2":"1":"")+u;if(s&&(w+=" "+a(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!h){let A=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),N=!1,E=It(n,!0);o!=="folded"&&e!==R.Scalar.BLOCK_FOLDED&&(E.onOverflow=()=>{N=!0});let v=te.foldFlowLines(
`${b}${A}${d}`,c,te.FOLD_BLOCK,E);if(!N)return`>${w}
${c}${v}`}return t=t.replace(/\n+/g,`$&${c}`),`|${w}
${c}${b}${t}${d}`}function nc(s,e,t,n){let{type:i,value:r}=s,{actualString:o,implicitKey:a,indent:l,indentStep:c,inFlow:h}=e;if(a&&r.includes(`
`)||h&&/[[\]{},]/.test(r))return ke(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||h||!r.includes(`
`)?ke(r,e):Mt(s,e,t,n);if(!a&&!h&&i!==R.Scalar.PLAIN&&r.includes(`
`))return Mt(s,e,t,n);if($t(r)){if(l==="")return e.forceBlockIndent=!0,Mt(s,e,t,n);if(a&&l===c)return ke(r,e)}let u=r.replace(/\n+/g,`$&
${l}`);if(o){let f=p=>p.default&&p.tag!=="tag:yaml.org,2002:str"&&p.test?.test(u),{compat:d,tags:g}=e.doc.schema;if(g.some(f)||d?.some(f))return ke(r,e)}return a?u:te.foldFlowLines(u,l,te.FOLD_FLOW,It(
e,!1))}function ic(s,e,t,n){let{implicitKey:i,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==R.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=R.Scalar.QUOTE_DOUBLE);let l=h=>{switch(h){case R.Scalar.BLOCK_FOLDED:case R.Scalar.BLOCK_LITERAL:return i||r?ke(o.value,e):Mt(o,e,t,n);case R.Scalar.QUOTE_DOUBLE:return Ue(o.value,e);case R.
Scalar.QUOTE_SINGLE:return js(o.value,e);case R.Scalar.PLAIN:return nc(o,e,t,n);default:return null}},c=l(a);if(c===null){let{defaultKeyType:h,defaultStringType:u}=e.options,f=i&&h||u;if(c=l(f),c===null)
throw new Error(`Unsupported default string type ${f}`)}return c}Ar.stringifyString=ic});var Je=S(Fs=>{"use strict";var rc=Tt(),se=T(),oc=Ke(),ac=Ve();function lc(s,e){let t=Object.assign({blockQuote:!0,commentString:oc.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function cc(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(se.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??
i.find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function fc(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(se.isScalar(s)||se.isCollection(s))&&s.anchor;r&&rc.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let o=s.tag??(e.default?null:e.
tag);return o&&i.push(n.directives.tagString(o)),i.join(" ")}function uc(s,e,t,n){if(se.isPair(s))return s.toString(e,t,n);if(se.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.
has(s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=se.isNode(s)?
s:e.doc.createNode(s,{onTagObj:l=>i=l});i??(i=cc(e.doc.schema.tags,r));let o=fc(r,i,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,
e,t,n):se.isScalar(r)?ac.stringifyString(r,e,t,n):r.toString(e,t,n);return o?se.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}Fs.createStringifyContext=lc;Fs.stringify=uc});var qr=S(Or=>{"use strict";var J=T(),Nr=P(),Tr=Je(),He=Ke();function hc({key:s,value:e},t,n,i){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:c,indentSeq:h,simpleKeys:u}}=t,f=J.
isNode(s)&&s.comment||null;if(u){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(J.isCollection(s)||!J.isNode(s)&&typeof s=="object"){let E="With simple keys, collection ca\
nnot be used as a key value";throw new Error(E)}}let d=!u&&(!s||f&&e==null&&!t.inFlow||J.isCollection(s)||(J.isScalar(s)?s.type===Nr.Scalar.BLOCK_FOLDED||s.type===Nr.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!d&&(u||!r),indent:a+l});let g=!1,p=!1,m=Tr.stringify(s,t,()=>g=!0,()=>p=!0);if(!d&&!t.inFlow&&m.length>1024){if(u)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");d=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),m===""?"?":d?`? ${m}`:m}else if(r&&!u||e==null&&d)return m=`? ${m}`,f&&!g?m+=He.lineComment(
m,t.indent,c(f)):p&&i&&i(),m;g&&(f=null),d?(f&&(m+=He.lineComment(m,t.indent,c(f))),m=`? ${m}
${a}:`):(m=`${m}:`,f&&(m+=He.lineComment(m,t.indent,c(f))));let y,b,k;J.isNode(e)?(y=!!e.spaceBefore,b=e.commentBefore,k=e.comment):(y=!1,b=null,k=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!d&&!f&&J.isScalar(e)&&(t.indentAtStart=m.length+1),p=!1,!h&&l.length>=2&&!t.inFlow&&!d&&J.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let w=!1,A=Tr.stringify(e,t,()=>w=!0,
()=>p=!0),N=" ";if(f||y||b){if(N=y?`
`:"",b){let E=c(b);N+=`
${He.indentComment(E,t.indent)}`}A===""&&!t.inFlow?N===`
`&&k&&(N=`

`):N+=`
${t.indent}`}else if(!d&&J.isCollection(e)){let E=A[0],v=A.indexOf(`
`),M=v!==-1,H=t.inFlow??e.flow??e.items.length===0;if(M||!H){let ge=!1;if(M&&(E==="&"||E==="!")){let I=A.indexOf(" ");E==="&"&&I!==-1&&I<v&&A[I+1]==="!"&&(I=A.indexOf(" ",I+1)),(I===-1||v<I)&&(ge=!0)}
ge||(N=`
${t.indent}`)}}else(A===""||A[0]===`
`)&&(N="");return m+=N+A,t.inFlow?w&&n&&n():k&&!w?m+=He.lineComment(m,t.indent,c(k)):p&&i&&i(),m}Or.stringifyPair=hc});var Ys=S(Ks=>{"use strict";var Er=dt("process");function pc(s,...e){s==="debug"&&console.log(...e)}function dc(s,e){(s==="debug"||s==="warn")&&(typeof Er.emitWarning=="function"?Er.emitWarning(e):console.
warn(e))}Ks.debug=pc;Ks.warn=dc});var jt=S(Bt=>{"use strict";var xt=T(),Lr=P(),_t="<<",Dt={identify:s=>s===_t||typeof s=="symbol"&&s.description===_t,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Lr.
Scalar(Symbol(_t)),{addToJSMap:Pr}),stringify:()=>_t},mc=(s,e)=>(Dt.identify(e)||xt.isScalar(e)&&(!e.type||e.type===Lr.Scalar.PLAIN)&&Dt.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Dt.tag&&
t.default);function Pr(s,e,t){let n=Cr(s,t);if(xt.isSeq(n))for(let i of n.items)Us(s,e,i);else if(Array.isArray(n))for(let i of n)Us(s,e,i);else Us(s,e,n)}function Us(s,e,t){let n=Cr(s,t);if(!xt.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,o]of i)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function Cr(s,e){return s&&xt.isAlias(e)?e.resolve(s.doc,s):e}Bt.addMergeToJSMap=Pr;Bt.isMergeKey=mc;
Bt.merge=Dt});var Js=S($r=>{"use strict";var gc=Ys(),Mr=jt(),yc=Je(),Ir=T(),Vs=Z();function bc(s,e,{key:t,value:n}){if(Ir.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(Mr.isMergeKey(s,t))Mr.addMergeToJSMap(s,
e,n);else{let i=Vs.toJS(t,"",s);if(e instanceof Map)e.set(i,Vs.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=Sc(t,i,s),o=Vs.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function Sc(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(Ir.isNode(s)&&t?.doc){let n=yc.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
gc.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}$r.addPairToJSMap=bc});var ne=S(Hs=>{"use strict";var _r=Fe(),wc=qr(),vc=Js(),Rt=T();function kc(s,e,t){let n=_r.createNode(s,void 0,t),i=_r.createNode(e,void 0,t);return new Ft(n,i)}var Ft=class s{constructor(e,t=null){Object.
defineProperty(this,Rt.NODE_TYPE,{value:Rt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Rt.isNode(t)&&(t=t.clone(e)),Rt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return vc.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?wc.stringifyPair(this,e,t,n):JSON.stringify(this)}};Hs.Pair=Ft;Hs.createPair=kc});var Ws=S(xr=>{"use strict";var ue=T(),Dr=Je(),Kt=Ke();function Ac(s,e,t){return(e.inFlow??s.flow?Tc:Nc)(s,e,t)}function Nc({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:l,options:{commentString:c}}=t,h=Object.assign({},t,{indent:r,type:null}),u=!1,f=[];for(let g=0;g<e.length;++g){let p=e[g],m=null;if(ue.isNode(p))!u&&p.spaceBefore&&f.push(""),
Yt(t,f,p.commentBefore,u),p.comment&&(m=p.comment);else if(ue.isPair(p)){let b=ue.isNode(p.key)?p.key:null;b&&(!u&&b.spaceBefore&&f.push(""),Yt(t,f,b.commentBefore,u))}u=!1;let y=Dr.stringify(p,h,()=>m=
null,()=>u=!0);m&&(y+=Kt.lineComment(y,r,c(m))),u&&m&&(u=!1),f.push(n+y)}let d;if(f.length===0)d=i.start+i.end;else{d=f[0];for(let g=1;g<f.length;++g){let p=f[g];d+=p?`
${l}${p}`:`
`}}return s?(d+=`
`+Kt.indentComment(c(s),l),a&&a()):u&&o&&o(),d}function Tc({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;n+=r;let l=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),c=!1,h=0,u=[];for(let g=0;g<s.length;++g){let p=s[g],m=null;if(ue.isNode(p))p.spaceBefore&&u.push(""),Yt(e,u,p.commentBefore,!1),p.comment&&(m=p.comment);else if(ue.
isPair(p)){let b=ue.isNode(p.key)?p.key:null;b&&(b.spaceBefore&&u.push(""),Yt(e,u,b.commentBefore,!1),b.comment&&(c=!0));let k=ue.isNode(p.value)?p.value:null;k?(k.comment&&(m=k.comment),k.commentBefore&&
(c=!0)):p.value==null&&b?.comment&&(m=b.comment)}m&&(c=!0);let y=Dr.stringify(p,l,()=>m=null);c||(c=u.length>h||y.includes(`
`)),g<s.length-1?y+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=u.reduce((b,k)=>b+k.length+2,2)+(y.length+2)>e.options.lineWidth)),c&&(y+=",")),m&&(y+=Kt.lineComment(y,n,a(m))),u.push(
y),h=u.length}let{start:f,end:d}=t;if(u.length===0)return f+d;if(!c){let g=u.reduce((p,m)=>p+m.length+2,2);c=e.options.lineWidth>0&&g>e.options.lineWidth}if(c){let g=f;for(let p of u)g+=p?`
${r}${i}${p}`:`
`;return`${g}
${i}${d}`}else return`${f}${o}${u.join(" ")}${o}${d}`}function Yt({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Kt.indentComment(e(n),s);t.push(r.trimStart())}}
xr.stringifyCollection=Ac});var re=S(Qs=>{"use strict";var Oc=Ws(),qc=Js(),Ec=Lt(),ie=T(),Ut=ne(),Lc=P();function We(s,e){let t=ie.isScalar(e)?e.value:e;for(let n of s)if(ie.isPair(n)&&(n.key===e||n.key===t||ie.isScalar(n.key)&&
n.key.value===t))return n}var Gs=class extends Ec.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(ie.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
o=new this(e),a=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||i)&&o.items.push(Ut.createPair(l,c,n))};if(t instanceof Map)for(let[l,c]of t)
a(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))a(l,t[l]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let n;ie.isPair(e)?n=e:!e||typeof e!="o\
bject"||!("key"in e)?n=new Ut.Pair(e,e?.value):n=new Ut.Pair(e.key,e.value);let i=We(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);ie.isScalar(
i.value)&&Lc.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let o=this.items.findIndex(a=>r(n,a)<0);o===-1?this.items.push(n):this.items.splice(o,0,n)}else this.items.push(n)}delete(e){
let t=We(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=We(this.items,e)?.value;return(!t&&ie.isScalar(i)?i.value:i)??void 0}has(e){return!!We(this.items,
e)}set(e,t){this.add(new Ut.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)qc.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)
return JSON.stringify(this);for(let i of this.items)if(!ie.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),Oc.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};Qs.YAMLMap=Gs;Qs.findPair=
We});var Ae=S(jr=>{"use strict";var Pc=T(),Br=re(),Cc={collection:"map",default:!0,nodeClass:Br.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return Pc.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>Br.YAMLMap.from(s,e,t)};jr.map=Cc});var oe=S(Rr=>{"use strict";var Mc=Fe(),Ic=Ws(),$c=Lt(),Jt=T(),_c=P(),Dc=Z(),Xs=class extends $c.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(Jt.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=Vt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Vt(e);if(typeof n!="number")return;let i=this.items[n];return!t&&Jt.isScalar(
i)?i.value:i}has(e){let t=Vt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Vt(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];Jt.isScalar(
i)&&_c.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(Dc.toJS(r,String(i++),t));return n}toString(e,t,n){return e?Ic.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let a of t){if(typeof i=="function"){let l=t instanceof Set?a:String(o++);a=i.call(t,l,a)}r.items.push(Mc.createNode(a,void 0,n))}}return r}};function Vt(s){
let e=Jt.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}Rr.YAMLSeq=Xs});var Ne=S(Kr=>{"use strict";var xc=T(),Fr=oe(),Bc={collection:"seq",default:!0,nodeClass:Fr.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return xc.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>Fr.YAMLSeq.from(s,e,t)};Kr.seq=Bc});var Ge=S(Yr=>{"use strict";var jc=Ve(),Rc={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),jc.stringifyString(
s,e,t,n)}};Yr.string=Rc});var Ht=S(Jr=>{"use strict";var Ur=P(),Vr={identify:s=>s==null,createNode:()=>new Ur.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Ur.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&Vr.test.test(s)?s:e.options.nullStr};Jr.nullTag=Vr});var zs=S(Wr=>{"use strict";var Fc=P(),Hr={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new Fc.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&Hr.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};Wr.boolTag=Hr});var Te=S(Gr=>{"use strict";function Kc({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}Gr.stringifyNumber=Kc});var en=S(Wt=>{"use strict";var Yc=P(),Zs=Te(),Uc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Zs.stringifyNumber},Vc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():Zs.stringifyNumber(s)}},Jc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new Yc.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:Zs.stringifyNumber};Wt.float=Jc;Wt.floatExp=Vc;Wt.floatNaN=
Uc});var sn=S(Qt=>{"use strict";var Qr=Te(),Gt=s=>typeof s=="bigint"||Number.isInteger(s),tn=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function Xr(s,e,t){let{value:n}=s;return Gt(n)&&
n>=0?t+n.toString(e):Qr.stringifyNumber(s)}var Hc={identify:s=>Gt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>tn(s,2,8,t),stringify:s=>Xr(s,8,"0o")},
Wc={identify:Gt,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>tn(s,0,10,t),stringify:Qr.stringifyNumber},Gc={identify:s=>Gt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>tn(s,2,16,t),stringify:s=>Xr(s,16,"0x")};Qt.int=Wc;Qt.intHex=Gc;Qt.intOct=Hc});var Zr=S(zr=>{"use strict";var Qc=Ae(),Xc=Ht(),zc=Ne(),Zc=Ge(),ef=zs(),nn=en(),rn=sn(),tf=[Qc.map,zc.seq,Zc.string,Xc.nullTag,ef.boolTag,rn.intOct,rn.int,rn.intHex,nn.floatNaN,nn.floatExp,nn.float];zr.
schema=tf});var so=S(to=>{"use strict";var sf=P(),nf=Ae(),rf=Ne();function eo(s){return typeof s=="bigint"||Number.isInteger(s)}var Xt=({value:s})=>JSON.stringify(s),of=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:Xt},{identify:s=>s==null,createNode:()=>new sf.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Xt},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:Xt},{identify:eo,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>eo(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:Xt}],af={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},lf=[nf.map,rf.seq].concat(of,af);to.schema=lf});var an=S(no=>{"use strict";var Qe=dt("buffer"),on=P(),cf=Ve(),ff={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof Qe.Buffer=="function")return Qe.Buffer.
from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let o=t,a;if(typeof Qe.Buffer=="function")a=o instanceof Qe.Buffer?
o.toString("base64"):Qe.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<o.length;++c)l+=String.fromCharCode(o[c]);a=btoa(l)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=on.Scalar.BLOCK_LITERAL),e!==on.Scalar.QUOTE_DOUBLE){let l=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),c=Math.ceil(a.length/l),h=new Array(c);for(let u=0,f=0;u<c;++u,f+=l)h[u]=a.substr(f,l);a=h.join(e===on.Scalar.BLOCK_LITERAL?`
`:" ")}return cf.stringifyString({comment:s,type:e,value:a},n,i,r)}};no.binary=ff});var es=S(Zt=>{"use strict";var zt=T(),ln=ne(),uf=P(),hf=oe();function io(s,e){if(zt.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!zt.isPair(n)){if(zt.isMap(n)){n.items.length>1&&e("E\
ach pair must have its own sequence indicator");let i=n.items[0]||new ln.Pair(new uf.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=zt.isPair(n)?n:new ln.Pair(n)}}else e("Expected a sequence for this tag");return s}function ro(s,e,t){let{replacer:n}=t,i=new hf.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof n=="function"&&(o=n.call(e,String(r++),o));let a,l;if(Array.isArray(o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let c=Object.keys(o);if(c.length===1)a=c[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
a=o;i.items.push(ln.createPair(a,l,t))}return i}var pf={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:io,createNode:ro};Zt.createPairs=ro;Zt.pairs=pf;Zt.resolvePairs=io});var un=S(fn=>{"use strict";var oo=T(),cn=Z(),Xe=re(),df=oe(),ao=es(),he=class s extends df.YAMLSeq{constructor(){super(),this.add=Xe.YAMLMap.prototype.add.bind(this),this.delete=Xe.YAMLMap.prototype.delete.
bind(this),this.get=Xe.YAMLMap.prototype.get.bind(this),this.has=Xe.YAMLMap.prototype.has.bind(this),this.set=Xe.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(e);
let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,o;if(oo.isPair(i)?(r=cn.toJS(i.key,"",t),o=cn.toJS(i.value,r,t)):r=cn.toJS(i,"",t),n.has(r))throw new Error("Ordered maps must n\
ot include duplicate keys");n.set(r,o)}return n}static from(e,t,n){let i=ao.createPairs(e,t,n),r=new this;return r.items=i.items,r}};he.tag="tag:yaml.org,2002:omap";var mf={collection:"seq",identify:s=>s instanceof
Map,nodeClass:he,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=ao.resolvePairs(s,e),n=[];for(let{key:i}of t.items)oo.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new he,t)},createNode:(s,e,t)=>he.from(s,e,t)};fn.YAMLOMap=he;fn.omap=mf});var ho=S(hn=>{"use strict";var lo=P();function co({value:s,source:e},t){return e&&(s?fo:uo).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var fo={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new lo.Scalar(!0),stringify:co},uo={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new lo.Scalar(!1),stringify:co};hn.falseTag=uo;hn.trueTag=fo});var po=S(ts=>{"use strict";var gf=P(),pn=Te(),yf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:pn.stringifyNumber},bf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():pn.stringifyNumber(s)}},Sf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new gf.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:pn.stringifyNumber};ts.float=Sf;ts.floatExp=bf;ts.floatNaN=yf});var go=S(Ze=>{"use strict";var mo=Te(),ze=s=>typeof s=="bigint"||Number.isInteger(s);function ss(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return i==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return i==="-"?-1*r:r}function dn(s,e,t){let{value:n}=s;if(ze(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return mo.stringifyNumber(s)}var wf={identify:ze,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>ss(s,2,2,t),stringify:s=>dn(
s,2,"0b")},vf={identify:ze,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>ss(s,1,8,t),stringify:s=>dn(s,8,"0")},kf={identify:ze,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>ss(s,0,10,t),stringify:mo.stringifyNumber},Af={identify:ze,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>ss(
s,2,16,t),stringify:s=>dn(s,16,"0x")};Ze.int=kf;Ze.intBin=wf;Ze.intHex=Af;Ze.intOct=vf});var gn=S(mn=>{"use strict";var rs=T(),ns=ne(),is=re(),pe=class s extends is.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;rs.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new ns.Pair(e.key,null):t=new ns.Pair(e,null),is.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=is.findPair(this.items,e);return!t&&rs.isPair(n)?rs.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=is.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new ns.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof i=="function"&&(o=i.call(t,o,o)),r.items.push(ns.createPair(o,null,n));return r}};pe.tag="tag:yaml.org,2002:set";var Nf={collection:"map",identify:s=>s instanceof Set,nodeClass:pe,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>pe.from(s,e,t),resolve(s,e){if(rs.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new pe,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};mn.YAMLSet=pe;mn.set=Nf});var bn=S(os=>{"use strict";var Tf=Te();function yn(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=o=>e?BigInt(o):Number(o),r=n.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return t===
"-"?i(-1)*r:r}function yo(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Tf.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Of={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>yn(s,t),stringify:yo},qf={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>yn(s,!1),stringify:yo},bo={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
bo.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,o,a]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,n-1,i,r||0,o||0,a||0,l),h=e[8];
if(h&&h!=="Z"){let u=yn(h,!1);Math.abs(u)<30&&(u*=60),c-=6e4*u}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};os.floatTime=qf;os.intTime=Of;os.timestamp=
bo});var vo=S(wo=>{"use strict";var Ef=Ae(),Lf=Ht(),Pf=Ne(),Cf=Ge(),Mf=an(),So=ho(),Sn=po(),as=go(),If=jt(),$f=un(),_f=es(),Df=gn(),wn=bn(),xf=[Ef.map,Pf.seq,Cf.string,Lf.nullTag,So.trueTag,So.falseTag,as.
intBin,as.intOct,as.int,as.intHex,Sn.floatNaN,Sn.floatExp,Sn.float,Mf.binary,If.merge,$f.omap,_f.pairs,Df.set,wn.intTime,wn.floatTime,wn.timestamp];wo.schema=xf});var Co=S(An=>{"use strict";var To=Ae(),Bf=Ht(),Oo=Ne(),jf=Ge(),Rf=zs(),vn=en(),kn=sn(),Ff=Zr(),Kf=so(),qo=an(),et=jt(),Eo=un(),Lo=es(),ko=vo(),Po=gn(),ls=bn(),Ao=new Map([["core",Ff.schema],["failsafe",
[To.map,Oo.seq,jf.string]],["json",Kf.schema],["yaml11",ko.schema],["yaml-1.1",ko.schema]]),No={binary:qo.binary,bool:Rf.boolTag,float:vn.float,floatExp:vn.floatExp,floatNaN:vn.floatNaN,floatTime:ls.floatTime,
int:kn.int,intHex:kn.intHex,intOct:kn.intOct,intTime:ls.intTime,map:To.map,merge:et.merge,null:Bf.nullTag,omap:Eo.omap,pairs:Lo.pairs,seq:Oo.seq,set:Po.set,timestamp:ls.timestamp},Yf={"tag:yaml.org,20\
02:binary":qo.binary,"tag:yaml.org,2002:merge":et.merge,"tag:yaml.org,2002:omap":Eo.omap,"tag:yaml.org,2002:pairs":Lo.pairs,"tag:yaml.org,2002:set":Po.set,"tag:yaml.org,2002:timestamp":ls.timestamp};function Uf(s,e,t){
let n=Ao.get(e);if(n&&!s)return t&&!n.includes(et.merge)?n.concat(et.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(Ao.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(et.merge)),i.reduce((r,o)=>{let a=typeof o=="string"?No[o]:o;if(!a){let l=JSON.stringify(o),c=Object.keys(No).map(h=>JSON.stringify(h)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(a)||r.push(a),r},[])}An.coreKnownTags=Yf;An.getTags=Uf});var On=S(Mo=>{"use strict";var Nn=T(),Vf=Ae(),Jf=Ne(),Hf=Ge(),cs=Co(),Wf=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,Tn=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?cs.getTags(e,"compat"):e?cs.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?cs.coreKnownTags:{},this.tags=cs.getTags(t,this.
name,n),this.toStringOptions=a??null,Object.defineProperty(this,Nn.MAP,{value:Vf.map}),Object.defineProperty(this,Nn.SCALAR,{value:Hf.string}),Object.defineProperty(this,Nn.SEQ,{value:Jf.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?Wf:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};Mo.Schema=Tn});var $o=S(Io=>{"use strict";var Gf=T(),qn=Je(),tt=Ke();function Qf(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=qn.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift(tt.indentComment(l,""))}let o=!1,
a=null;if(s.contents){if(Gf.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let h=r(s.contents.commentBefore);t.push(tt.indentComment(h,""))}i.forceBlockIndent=!!s.
comment,a=s.contents.comment}let l=a?void 0:()=>o=!0,c=qn.stringify(s.contents,i,()=>a=null,l);a&&(c+=tt.lineComment(c,"",r(a))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(qn.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push(tt.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(tt.indentComment(
r(l),"")))}return t.join(`
`)+`
`}Io.stringifyDocument=Qf});var st=S(_o=>{"use strict";var Xf=Re(),Oe=Lt(),j=T(),zf=ne(),Zf=Z(),eu=On(),tu=$o(),En=Tt(),su=Cs(),nu=Fe(),Ln=Ps(),Pn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,j.NODE_TYPE,{value:j.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:o}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new Ln.Directives({version:o}),this.setSchema(o,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[j.NODE_TYPE]:{value:j.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=j.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){qe(this.contents)&&this.contents.add(e)}addIn(e,t){qe(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=En.anchorNames(this);e.anchor=!t||n.has(t)?En.findNewAnchor(
t||"a",n):t}return new Xf.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let m=b=>typeof b=="number"||b instanceof String||b instanceof
Number,y=t.filter(m).map(String);y.length>0&&(t=t.concat(y)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:c,tag:h}=n??{},{onAnchor:u,
setAnchors:f,sourceObjects:d}=En.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:u,onTagObj:c,replacer:i,schema:this.schema,sourceObjects:d},p=nu.createNode(
e,h,g);return a&&j.isCollection(p)&&(p.flow=!0),f(),p}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new zf.Pair(i,r)}delete(e){return qe(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Oe.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):qe(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return j.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Oe.isEmptyPath(e)?!t&&j.isScalar(this.contents)?this.contents.value:this.contents:j.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return j.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Oe.isEmptyPath(e)?this.contents!==void 0:j.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Oe.collectionFromPath(
this.schema,[e],t):qe(this.contents)&&this.contents.set(e,t)}setIn(e,t){Oe.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Oe.collectionFromPath(this.schema,Array.from(e),t):qe(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Ln.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Ln.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new eu.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},l=Zf.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:c,res:h}of a.anchors.values())r(h,c);return typeof o=="function"?su.applyReviver(o,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return tu.stringifyDocument(this,e)}};function qe(s){if(j.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}_o.Document=Pn});var rt=S(it=>{"use strict";var nt=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},Cn=class extends nt{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},Mn=class extends nt{constructor(e,t,n){super("YAMLWarning",e,t,n)}},iu=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,o=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=t.linePos[1];l?.line===n&&l.col>i&&(a=Math.max(1,Math.min(l.col-i,80-r)));let c=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${c}
`}};it.YAMLError=nt;it.YAMLParseError=Cn;it.YAMLWarning=Mn;it.prettifyError=iu});var ot=S(Do=>{"use strict";function ru(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,c=a,h=a,u="",f="",d=!1,g=!1,p=null,m=null,y=null,b=null,k=null,w=null,
A=null;for(let v of s)switch(g&&(v.type!=="space"&&v.type!=="newline"&&v.type!=="comma"&&r(v.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),p&&(c&&
v.type!=="comment"&&v.type!=="newline"&&r(p,"TAB_AS_INDENT","Tabs are not allowed as indentation"),p=null),v.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&v.source.includes("	")&&
(p=v),h=!0;break;case"comment":{h||r(v,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let M=v.source.substring(1)||" ";u?u+=f+M:u=M,f="",c=!1;break}case"newli\
ne":c?u?u+=v.source:(!w||t!=="seq-item-ind")&&(l=!0):f+=v.source,c=!0,d=!0,(m||y)&&(b=v),h=!0;break;case"anchor":m&&r(v,"MULTIPLE_ANCHORS","A node can have at most one anchor"),v.source.endsWith(":")&&
r(v.offset+v.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),m=v,A??(A=v.offset),c=!1,h=!1,g=!0;break;case"tag":{y&&r(v,"MULTIPLE_TAGS","A node can have at most one tag"),y=v,A??(A=v.
offset),c=!1,h=!1,g=!0;break}case t:(m||y)&&r(v,"BAD_PROP_ORDER",`Anchors and tags must be after the ${v.source} indicator`),w&&r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.source} in ${e??"collection"}`),w=
v,c=t==="seq-item-ind"||t==="explicit-key-ind",h=!1;break;case"comma":if(e){k&&r(v,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),k=v,c=!1,h=!1;break}default:r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.type} t\
oken`),c=!1,h=!1}let N=s[s.length-1],E=N?N.offset+N.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),p&&(c&&p.indent<=o||n?.type==="block-map"||n?.type==="block-seq")&&r(p,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,
found:w,spaceBefore:l,comment:u,hasNewline:d,anchor:m,tag:y,newlineAfterProp:b,end:E,start:A??E}}Do.resolveProps=ru});var fs=S(xo=>{"use strict";function In(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(In(e.key)||In(e.value))return!0}return!1;default:return!0}}xo.containsNewline=In});var $n=S(Bo=>{"use strict";var ou=fs();function au(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&ou.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Bo.flowIndentCheck=au});var _n=S(Ro=>{"use strict";var jo=T();function lu(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,o)=>r===o||jo.isScalar(r)&&jo.isScalar(o)&&r.value===o.value;return e.
some(r=>i(r.key,t))}Ro.mapIncludes=lu});var Jo=S(Vo=>{"use strict";var Fo=ne(),cu=re(),Ko=ot(),fu=fs(),Yo=$n(),uu=_n(),Uo="All mapping items must start at the same column";function hu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??
cu.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let l=n.offset,c=null;for(let h of n.items){let{start:u,key:f,sep:d,value:g}=h,p=Ko.resolveProps(u,{indicator:"explicit-key-ind",next:f??d?.[0],offset:l,
onError:i,parentIndent:n.indent,startOnNewline:!0}),m=!p.found;if(m){if(f&&(f.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.
indent!==n.indent&&i(l,"BAD_INDENT",Uo)),!p.anchor&&!p.tag&&!d){c=p.end,p.comment&&(a.comment?a.comment+=`
`+p.comment:a.comment=p.comment);continue}(p.newlineAfterProp||fu.containsNewline(f))&&i(f??u[u.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else p.found?.indent!==n.
indent&&i(l,"BAD_INDENT",Uo);t.atKey=!0;let y=p.end,b=f?s(t,f,p,i):e(t,y,u,null,p,i);t.schema.compat&&Yo.flowIndentCheck(n.indent,f,i),t.atKey=!1,uu.mapIncludes(t,a.items,b)&&i(y,"DUPLICATE_KEY","Map \
keys must be unique");let k=Ko.resolveProps(d??[],{indicator:"map-value-ind",next:g,offset:b.range[2],onError:i,parentIndent:n.indent,startOnNewline:!f||f.type==="block-scalar"});if(l=k.end,k.found){m&&
(g?.type==="block-map"&&!k.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&p.start<k.found.offset-1024&&i(b.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let w=g?s(t,g,k,i):e(t,l,d,null,k,i);t.schema.compat&&Yo.flowIndentCheck(n.indent,g,i),l=w.range[2];let A=new Fo.
Pair(b,w);t.options.keepSourceTokens&&(A.srcToken=h),a.items.push(A)}else{m&&i(b.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),k.comment&&(b.comment?b.comment+=`
`+k.comment:b.comment=k.comment);let w=new Fo.Pair(b);t.options.keepSourceTokens&&(w.srcToken=h),a.items.push(w)}}return c&&c<l&&i(c,"IMPOSSIBLE","Map comment with trailing content"),a.range=[n.offset,
l,c??l],a}Vo.resolveBlockMap=hu});var Wo=S(Ho=>{"use strict";var pu=oe(),du=ot(),mu=$n();function gu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??pu.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=n.offset,c=null;for(let{start:h,value:u}of n.items){let f=du.resolveProps(h,{indicator:"seq-item-ind",next:u,offset:l,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||u)u?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{c=f.end,f.comment&&(a.comment=f.comment);
continue}let d=u?s(t,u,f,i):e(t,f.end,h,null,f,i);t.schema.compat&&mu.flowIndentCheck(n.indent,u,i),l=d.range[2],a.items.push(d)}return a.range=[n.offset,l,c??l],a}Ho.resolveBlockSeq=gu});var Ee=S(Go=>{"use strict";function yu(s,e,t,n){let i="";if(s){let r=!1,o="";for(let a of s){let{source:l,type:c}=a;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&n(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let h=l.substring(1)||" ";i?i+=o+h:i=h,o="";break}case"newline":i&&(o+=l),r=!0;break;default:n(a,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:i,offset:e}}Go.resolveEnd=yu});var Zo=S(zo=>{"use strict";var bu=T(),Su=ne(),Qo=re(),wu=oe(),vu=Ee(),Xo=ot(),ku=fs(),Au=_n(),Dn="Block collections are not allowed within flow collections",xn=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function Nu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=n.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?Qo.YAMLMap:wu.YAMLSeq),c=new l(t.schema);c.flow=!0;let h=t.
atRoot;h&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let u=n.offset+n.start.source.length;for(let m=0;m<n.items.length;++m){let y=n.items[m],{start:b,key:k,sep:w,value:A}=y,N=Xo.resolveProps(b,{flow:a,indicator:"\
explicit-key-ind",next:k??w?.[0],offset:u,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!N.found){if(!N.anchor&&!N.tag&&!w&&!A){m===0&&N.comma?i(N.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
m<n.items.length-1&&i(N.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),N.comment&&(c.comment?c.comment+=`
`+N.comment:c.comment=N.comment),u=N.end;continue}!o&&t.options.strict&&ku.containsNewline(k)&&i(k,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(m===0)
N.comma&&i(N.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(N.comma||i(N.start,"MISSING_CHAR",`Missing , between ${a} items`),N.comment){let E="";e:for(let v of b)switch(v.type){case"comma":case"\
space":break;case"comment":E=v.source.substring(1);break e;default:break e}if(E){let v=c.items[c.items.length-1];bu.isPair(v)&&(v=v.value??v.key),v.comment?v.comment+=`
`+E:v.comment=E,N.comment=N.comment.substring(E.length+1)}}if(!o&&!w&&!N.found){let E=A?s(t,A,N,i):e(t,N.end,w,null,N,i);c.items.push(E),u=E.range[2],xn(A)&&i(E.range,"BLOCK_IN_FLOW",Dn)}else{t.atKey=
!0;let E=N.end,v=k?s(t,k,N,i):e(t,E,b,null,N,i);xn(k)&&i(v.range,"BLOCK_IN_FLOW",Dn),t.atKey=!1;let M=Xo.resolveProps(w??[],{flow:a,indicator:"map-value-ind",next:A,offset:v.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(M.found){if(!o&&!N.found&&t.options.strict){if(w)for(let I of w){if(I===M.found)break;if(I.type==="newline"){i(I,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}N.start<M.found.offset-1024&&i(M.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
A&&("source"in A&&A.source?.[0]===":"?i(A,"MISSING_CHAR",`Missing space after : in ${a}`):i(M.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let H=A?s(t,A,M,i):M.found?e(t,M.end,w,null,M,i):
null;H?xn(A)&&i(H.range,"BLOCK_IN_FLOW",Dn):M.comment&&(v.comment?v.comment+=`
`+M.comment:v.comment=M.comment);let ge=new Su.Pair(v,H);if(t.options.keepSourceTokens&&(ge.srcToken=y),o){let I=c;Au.mapIncludes(t,I.items,v)&&i(E,"DUPLICATE_KEY","Map keys must be unique"),I.items.push(
ge)}else{let I=new Qo.YAMLMap(t.schema);I.flow=!0,I.items.push(ge);let bi=(H??v).range;I.range=[v.range[0],bi[1],bi[2]],c.items.push(I)}u=H?H.range[2]:M.end}}let f=o?"}":"]",[d,...g]=n.end,p=u;if(d?.source===
f)p=d.offset+d.source.length;else{let m=a[0].toUpperCase()+a.substring(1),y=h?`${m} must end with a ${f}`:`${m} in block collection must be sufficiently indented and end with a ${f}`;i(u,h?"MISSING_CH\
AR":"BAD_INDENT",y),d&&d.source.length!==1&&g.unshift(d)}if(g.length>0){let m=vu.resolveEnd(g,p,t.options.strict,i);m.comment&&(c.comment?c.comment+=`
`+m.comment:c.comment=m.comment),c.range=[n.offset,p,m.offset]}else c.range=[n.offset,p,p];return c}zo.resolveFlowCollection=Nu});var ta=S(ea=>{"use strict";var Tu=T(),Ou=P(),qu=re(),Eu=oe(),Lu=Jo(),Pu=Wo(),Cu=Zo();function Bn(s,e,t,n,i,r){let o=t.type==="block-map"?Lu.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?Pu.resolveBlockSeq(
s,e,t,n,r):Cu.resolveFlowCollection(s,e,t,n,r),a=o.constructor;return i==="!"||i===a.tagName?(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Mu(s,e,t,n,i){let r=n.tag,o=r?e.directives.tagName(r.source,f=>i(
r,"TAG_RESOLVE_FAILED",f)):null;if(t.type==="block-seq"){let{anchor:f,newlineAfterProp:d}=n,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!d||d.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===qu.YAMLMap.tagName&&a==="map"||o===Eu.YAMLSeq.tagName&&a==="seq")
return Bn(s,e,t,i,o);let l=e.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!l){let f=e.schema.knownTags[o];if(f?.collection===a)e.schema.tags.push(Object.assign({},f,{default:!1})),l=f;else return f?
i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Bn(s,e,t,i,o)}let c=Bn(s,e,t,i,o,l),h=l.resolve?.(
c,f=>i(r,"TAG_RESOLVE_FAILED",f),e.options)??c,u=Tu.isNode(h)?h:new Ou.Scalar(h);return u.range=c.range,u.tag=o,l?.format&&(u.format=l.format),u}ea.composeCollection=Mu});var Rn=S(sa=>{"use strict";var jn=P();function Iu(s,e,t){let n=e.offset,i=$u(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?jn.Scalar.BLOCK_FOLDED:jn.
Scalar.BLOCK_LITERAL,o=e.source?_u(e.source):[],a=o.length;for(let p=o.length-1;p>=0;--p){let m=o[p][1];if(m===""||m==="\r")a=p;else break}if(a===0){let p=i.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",m=n+i.length;return e.source&&(m+=e.source.length),{value:p,type:r,comment:i.comment,range:[n,m,m]}}let l=e.indent+i.indent,c=e.offset+i.length,h=0;for(let p=0;p<a;++p){
let[m,y]=o[p];if(y===""||y==="\r")i.indent===0&&m.length>l&&(l=m.length);else{m.length<l&&t(c+m.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(l=m.length),h=p,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=m.length+y.length+1}for(let p=o.length-1;p>=a;--p)o[p][0].
length>l&&(a=p+1);let u="",f="",d=!1;for(let p=0;p<h;++p)u+=o[p][0].slice(l)+`
`;for(let p=h;p<a;++p){let[m,y]=o[p];c+=m.length+y.length+1;let b=y[y.length-1]==="\r";if(b&&(y=y.slice(0,-1)),y&&m.length<l){let w=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(c-y.length-(b?2:1),"BAD_INDENT",w),m=""}r===jn.Scalar.BLOCK_LITERAL?(u+=f+m.slice(l)+y,f=`
`):m.length>l||y[0]==="	"?(f===" "?f=`
`:!d&&f===`
`&&(f=`

`),u+=f+m.slice(l)+y,f=`
`,d=!0):y===""?f===`
`?u+=`
`:f=`
`:(u+=f+y,f=" ",d=!1)}switch(i.chomp){case"-":break;case"+":for(let p=a;p<o.length;++p)u+=`
`+o[p][0].slice(l);u[u.length-1]!==`
`&&(u+=`
`);break;default:u+=`
`}let g=n+i.length+e.source.length;return{value:u,type:r,comment:i.comment,range:[n,g,g]}}function $u({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],o=0,a="",l=-1;for(let f=1;f<i.length;++f){let d=i[f];if(!a&&(d==="-"||d==="+"))a=d;else{let g=Number(d);!o&&g?o=g:l===-1&&(l=s+f)}}l!==-1&&n(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let c=!1,h="",u=i.length;for(let f=1;f<e.length;++f){let d=e[f];switch(d.type){case"space":c=!0;case"newline":u+=d.source.length;
break;case"comment":t&&!c&&n(d,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),u+=d.source.length,h=d.source.substring(1);break;case"error":n(d,"UNEXPECTED_TOK\
EN",d.message),u+=d.source.length;break;default:{let g=`Unexpected token in block scalar header: ${d.type}`;n(d,"UNEXPECTED_TOKEN",g);let p=d.source;p&&typeof p=="string"&&(u+=p.length)}}}return{mode:r,
indent:o,chomp:a,comment:h,length:u}}function _u(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
sa.resolveBlockScalar=Iu});var Kn=S(ia=>{"use strict";var Fn=P(),Du=Ee();function xu(s,e,t){let{offset:n,type:i,source:r,end:o}=s,a,l,c=(f,d,g)=>t(n+f,d,g);switch(i){case"scalar":a=Fn.Scalar.PLAIN,l=Bu(r,c);break;case"single-qu\
oted-scalar":a=Fn.Scalar.QUOTE_SINGLE,l=ju(r,c);break;case"double-quoted-scalar":a=Fn.Scalar.QUOTE_DOUBLE,l=Ru(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let h=n+r.length,u=Du.resolveEnd(o,h,e,t);return{value:l,type:a,comment:u.comment,range:[n,h,u.offset]}}function Bu(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),na(s)}function ju(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),na(s.slice(1,-1)).replace(/''/g,"'")}function na(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(i,"");c===""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),a=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,t=l.exec(s),r+o+(t?.[1]??"")}function Ru(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:o}=Fu(s,n);t+=r,n=o}else if(i==="\\"){let r=s[++n],o=Ku[r];if(o)t+=o;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=Yu(s,n+1,a,e),n+=a}else{let a=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(i===" "||i==="	"){let r=n,o=s[n+1];for(;o===" "||o==="	";)o=s[++n+1];o!==`
`&&!(o==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function Fu(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var Ku={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Yu(s,e,t,n){let i=s.substr(e,t),o=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}ia.resolveFlowScalar=xu});var aa=S(oa=>{"use strict";var de=T(),ra=P(),Uu=Rn(),Vu=Kn();function Ju(s,e,t,n){let{value:i,type:r,comment:o,range:a}=e.type==="block-scalar"?Uu.resolveBlockScalar(s,e,n):Vu.resolveFlowScalar(e,s.options.
strict,n),l=t?s.directives.tagName(t.source,u=>n(t,"TAG_RESOLVE_FAILED",u)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[de.SCALAR]:l?c=Hu(s.schema,i,l,t,n):e.type==="scalar"?c=Wu(s,i,e,n):c=s.schema[de.
SCALAR];let h;try{let u=c.resolve(i,f=>n(t??e,"TAG_RESOLVE_FAILED",f),s.options);h=de.isScalar(u)?u:new ra.Scalar(u)}catch(u){let f=u instanceof Error?u.message:String(u);n(t??e,"TAG_RESOLVE_FAILED",f),
h=new ra.Scalar(i)}return h.range=a,h.source=i,r&&(h.type=r),l&&(h.tag=l),c.format&&(h.format=c.format),o&&(h.comment=o),h}function Hu(s,e,t,n,i){if(t==="!")return s[de.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[de.SCALAR])}function Wu({atKey:s,directives:e,schema:t},n,i,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(n))||t[de.SCALAR];if(t.compat){let a=t.compat.find(l=>l.default&&l.test?.test(n))??t[de.SCALAR];if(o.tag!==a.tag){let l=e.tagString(o.tag),c=e.tagString(a.tag),h=`Valu\
e may be parsed as either ${l} or ${c}`;r(i,"TAG_RESOLVE_FAILED",h,!0)}}return o}oa.composeScalar=Ju});var ca=S(la=>{"use strict";function Gu(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}la.emptyScalarPosition=Gu});var ha=S(Un=>{"use strict";var Qu=Re(),Xu=T(),zu=ta(),fa=aa(),Zu=Ee(),eh=ca(),th={composeNode:ua,composeEmptyNode:Yn};function ua(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=t,c,h=!0;
switch(e.type){case"alias":c=sh(s,e,n),(a||l)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=fa.composeScalar(s,e,l,n),a&&(c.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=zu.composeCollection(th,s,e,t,n),a&&(c.anchor=a.source.substring(
1))}catch(u){let f=u instanceof Error?u.message:String(u);n(e,"RESOURCE_EXHAUSTION",f)}break;default:{let u=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",u),h=
!1}}return c??(c=Yn(s,e.offset,void 0,null,t,n)),a&&c.anchor===""&&n(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!Xu.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&n(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?c.comment=o:c.commentBefore=o),s.options.keepSourceTokens&&
h&&(c.srcToken=e),c}function Yn(s,e,t,n,{spaceBefore:i,comment:r,anchor:o,tag:a,end:l},c){let h={type:"scalar",offset:eh.emptyScalarPosition(e,t,n),indent:-1,source:""},u=fa.composeScalar(s,h,a,c);return o&&
(u.anchor=o.source.substring(1),u.anchor===""&&c(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(u.spaceBefore=!0),r&&(u.comment=r,u.range[2]=l),u}function sh({options:s},{offset:e,source:t,end:n},i){
let r=new Qu.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=Zu.resolveEnd(n,o,s.strict,i);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}Un.composeEmptyNode=Yn;Un.composeNode=ua});var ma=S(da=>{"use strict";var nh=st(),pa=ha(),ih=Ee(),rh=ot();function oh(s,e,{offset:t,start:n,value:i,end:r},o){let a=Object.assign({_directives:e},s),l=new nh.Document(void 0,a),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},h=rh.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});h.found&&(l.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!h.hasNewline&&o(h.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=i?pa.composeNode(c,i,h,o):
pa.composeEmptyNode(c,h.end,n,null,h,o);let u=l.contents.range[2],f=ih.resolveEnd(r,u,!1,o);return f.comment&&(l.comment=f.comment),l.range=[t,u,f.offset],l}da.composeDoc=oh});var Jn=S(ba=>{"use strict";var ah=dt("process"),lh=Ps(),ch=st(),at=rt(),ga=T(),fh=ma(),uh=Ee();function lt(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function ya(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var Vn=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let o=lt(t);r?this.warnings.push(new at.YAMLWarning(o,n,i)):this.errors.push(new at.YAMLParseError(o,n,i))},this.directives=
new lh.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=ya(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(ga.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];ga.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${n}\

${a}`:n}else{let o=r.commentBefore;r.commentBefore=o?`${n}
${o}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:ya(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(ah.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=lt(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=fh.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new at.YAMLParseError(lt(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new at.YAMLParseError(
lt(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=uh.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new at.YAMLParseError(lt(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new ch.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};ba.Composer=Vn});var va=S(us=>{"use strict";var hh=Rn(),ph=Kn(),dh=rt(),Sa=Ve();function mh(s,e=!0,t){if(s){let n=(i,r,o)=>{let a=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(a,r,o);else throw new dh.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return ph.resolveFlowScalar(s,e,n);case"block-scalar":return hh.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function gh(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:o="PLAIN"}=e,a=Sa.stringifyString({type:o,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(a[0]){case"|":case">":{let c=a.indexOf(`
`),h=a.substring(0,c),u=a.substring(c+1)+`
`,f=[{type:"block-scalar-header",offset:r,indent:n,source:h}];return wa(f,l)||f.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:f,source:u}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:a,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:a,
end:l};default:return{type:"scalar",offset:r,indent:n,source:a,end:l}}}function yh(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(n&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let l=Sa.stringifyString({type:o,value:e},{implicitKey:i||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":bh(s,l);break;case'"':Hn(s,l,"double-quoted-scalar");break;case"'":Hn(s,l,"single-quoted-scalar");
break;default:Hn(s,l,"scalar")}}function bh(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:n}];wa(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:i})}}function wa(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function Hn(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}us.createScalarToken=gh;us.resolveAsScalar=mh;us.setScalarValue=yh});var Aa=S(ka=>{"use strict";var Sh=s=>"type"in s?ps(s):hs(s);function ps(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=ps(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=hs(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=hs(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=hs(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function hs({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
ps(e)),t)for(let r of t)i+=r.source;return n&&(i+=ps(n)),i}ka.stringify=Sh});var qa=S(Oa=>{"use strict";var Wn=Symbol("break visit"),wh=Symbol("skip children"),Na=Symbol("remove item");function me(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),Ta(Object.
freeze([]),s,e)}me.BREAK=Wn;me.SKIP=wh;me.REMOVE=Na;me.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};me.parentCollection=(s,e)=>{let t=me.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function Ta(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=Ta(Object.freeze(s.concat([[i,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===Wn)return Wn;a===Na&&(r.
items.splice(o,1),o-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}Oa.visit=me});var ds=S(x=>{"use strict";var Gn=va(),vh=Aa(),kh=qa(),Qn="\uFEFF",Xn="",zn="",Zn="",Ah=s=>!!s&&"items"in s,Nh=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Th(s){switch(s){case Qn:return"<BOM>";case Xn:return"<DOC>";case zn:return"<FLOW_END>";case Zn:return"<SCALAR>";default:return JSON.stringify(s)}}function Oh(s){
switch(s){case Qn:return"byte-order-mark";case Xn:return"doc-mode";case zn:return"flow-error-end";case Zn:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}x.createScalarToken=Gn.createScalarToken;x.resolveAsScalar=Gn.resolveAsScalar;
x.setScalarValue=Gn.setScalarValue;x.stringify=vh.stringify;x.visit=kh.visit;x.BOM=Qn;x.DOCUMENT=Xn;x.FLOW_END=zn;x.SCALAR=Zn;x.isCollection=Ah;x.isScalar=Nh;x.prettyToken=Th;x.tokenType=Oh});var si=S(La=>{"use strict";var ct=ds();function F(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Ea=new Set("0123456789ABCDEFabcdef"),qh=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ms=new Set(",[]{}"),
Eh=new Set(` ,[]{}
\r	`),ei=s=>!s||Eh.has(s),ti=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&F(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===ct.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield ct.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&F(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!F(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&F(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(ei),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&F(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield ct.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(ei),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||F(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>F(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield ct.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(F(r)||e&&ms.has(r))break;t=n}else if(F(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&ms.has(r))break;if(i===`
`){let o=this.continueScalar(n+1);if(o===-1)break;n=Math.max(n,o-2)}}else{if(e&&ms.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield ct.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(ei),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(F(n)||t&&ms.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!F(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(qh.has(t))t=this.buffer[++e];else if(t==="%"&&Ea.has(this.buffer[e+1])&&Ea.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};La.Lexer=ti});var ii=S(Pa=>{"use strict";var ni=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};Pa.LineCounter=ni});var oi=S(_a=>{"use strict";var Lh=dt("process"),Ca=ds(),Ph=si();function ae(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function Ma(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function $a(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function gs(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:
return[]}}function Le(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.
type==="space";);return s.splice(e,s.length)}function ys(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function Ia(s){if(s.start.type==="flow-seq-st\
art")for(let e of s.items)e.sep&&!e.value&&!ae(e.start,"explicit-key-ind")&&!ae(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,$a(e.value)?e.value.end?ys(e.value.end,e.sep):e.value.end=e.
sep:ys(e.start,e.sep),delete e.sep)}var ri=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Ph.
Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){if(this.source=e,Lh.env.LOG_TOKENS&&
console.log("|",Ca.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=Ca.tokenType(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??
this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.peek(1);switch(t.type==="block-scala\
r"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&Ia(t),n.type){case"document":n.value=t;break;case"block-scalar":n.props.push(
t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{Object.assign(i,{key:t,sep:[]}),this.onKeyLine=
!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collection":{let i=n.items[n.items.length-1];!i||i.value?
n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&Ma(i.start)===-1&&(t.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<
t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{Ma(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=gs(this.peek(2)),n=Le(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=[this.sourceToken];let r={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){ys(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let l=t.sep[a];switch(l.type){case"newline":o.push(a);break;case"\
space":break;case"comment":l.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ae(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if($a(t.key)&&!ae(t.sep,"newline")){let o=Le(t.start),a=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(ae(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=Le(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):ae(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!ae(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){ys(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||ae(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=gs(n),r=Le(i);Ia(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=gs(e),n=Le(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=gs(e),n=Le(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};_a.Parser=ri});var Ra=S(ut=>{"use strict";var Da=Jn(),Ch=st(),ft=rt(),Mh=Ys(),Ih=T(),$h=ii(),xa=oi();function Ba(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new $h.LineCounter||null,prettyErrors:e}}
function _h(s,e={}){let{lineCounter:t,prettyErrors:n}=Ba(e),i=new xa.Parser(t?.addNewLine),r=new Da.Composer(e),o=Array.from(r.compose(i.parse(s)));if(n&&t)for(let a of o)a.errors.forEach(ft.prettifyError(
s,t)),a.warnings.forEach(ft.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function ja(s,e={}){let{lineCounter:t,prettyErrors:n}=Ba(e),i=new xa.Parser(t?.addNewLine),
r=new Da.Composer(e),o=null;for(let a of r.compose(i.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new ft.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(o.errors.forEach(ft.prettifyError(s,t)),o.warnings.forEach(ft.prettifyError(s,t))),o}function Dh(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=ja(s,t);if(!i)return null;if(i.warnings.forEach(r=>Mh.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function xh(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return Ih.isDocument(s)&&!n?s.toString(t):new Ch.Document(
s,n,t).toString(t)}ut.parse=Dh;ut.parseAllDocuments=_h;ut.parseDocument=ja;ut.stringify=xh});var li=S(O=>{"use strict";var Bh=Jn(),jh=st(),Rh=On(),ai=rt(),Fh=Re(),le=T(),Kh=ne(),Yh=P(),Uh=re(),Vh=oe(),Jh=ds(),Hh=si(),Wh=ii(),Gh=oi(),bs=Ra(),Fa=De();O.Composer=Bh.Composer;O.Document=jh.Document;
O.Schema=Rh.Schema;O.YAMLError=ai.YAMLError;O.YAMLParseError=ai.YAMLParseError;O.YAMLWarning=ai.YAMLWarning;O.Alias=Fh.Alias;O.isAlias=le.isAlias;O.isCollection=le.isCollection;O.isDocument=le.isDocument;
O.isMap=le.isMap;O.isNode=le.isNode;O.isPair=le.isPair;O.isScalar=le.isScalar;O.isSeq=le.isSeq;O.Pair=Kh.Pair;O.Scalar=Yh.Scalar;O.YAMLMap=Uh.YAMLMap;O.YAMLSeq=Vh.YAMLSeq;O.CST=Jh;O.Lexer=Hh.Lexer;O.LineCounter=
Wh.LineCounter;O.Parser=Gh.Parser;O.parse=bs.parse;O.parseAllDocuments=bs.parseAllDocuments;O.parseDocument=bs.parseDocument;O.stringify=bs.stringify;O.visit=Fa.visit;O.visitAsync=Fa.visitAsync});import{readFile as yp,stat as bp}from"node:fs/promises";import{dirname as Sp,resolve as wp}from"node:path";import{isDeepStrictEqual as lp}from"node:util";var Gi=mt(bl(),1);import{posix as Sl}from"node:path";var Ts=["match","differ"],Ji=["a","b","expect"],Hi=20,wl=_e(G({minLength:1}),{minItems:2,maxItems:2,examples:[["a.jpg","b.jpg"]]}),Wi=s=>L(_e(wl,{minItems:1,description:s,examples:[[["a.jpg","b.jpg"]]]})),
Qi=Q({match:Wi("Pairs of files that must match, such as real re-uploads."),differ:Wi("Pairs that must not, such as known collisions and look-alikes."),file:L(G({minLength:1,description:"A CSV file of \
more pairs, with the columns a, b and expect.",examples:["pairs.csv"]})),hashers:L(wt)},{minProperties:1,description:"Files that must or must not match.",examples:[{match:[["a.jpg","b.jpg"]]}]});function Xi({
paths:s,expect:e,hashers:t}){let n=s.map(i=>Sl.join(i.normalize().replaceAll("\\","/"),".")).sort();return{digest:Li(JSON.stringify([e,n])).slice(0,12),hashers:t}}function zi(s,e,t,n){if(!t)return[];let i=St(
s,["pairs","hashers"],t.hashers,n),r=Ts.flatMap(a=>(t[a]??[]).map((l,c)=>{let h=["pairs",a,c],u=f=>s.report(h,f);return{paths:l,expect:a,line:s.lineOf(h),report:u}}));r.length===0&&t.file===void 0&&s.
report(["pairs"],'no pair is listed. Add "match", "differ" or "file".');let o=t.file===void 0?[]:vl(s,e,t.file);return[...r,...o].map(a=>({...a,hashers:i}))}function vl(s,e,t){let n=["pairs","file"],i=d=>s.
refuse(n,d),r=Ri(e,t),o=be(r,ce(t));if(o)return i(o);let a=Ti(r).replace(/\r\n?/g,`
`),c=[",",";","	","|"].map(d=>{let{data:g,errors:p}=Gi.default.parse(a,{delimiter:d,transform:b=>b.trim()}),m=b=>Ji.map(k=>b.findIndex(w=>w.toLowerCase()===k)),y=g.findIndex(b=>!m(b).includes(-1));return{
data:g,errors:p,header:y,columns:m(g[y]??[])}}).find(({header:d})=>d>=0);if(!c)return i(`${q(t)} has no header row. Save it as UTF-8 CSV with the columns ${Ji.join(", ")}.`);let[h]=c.errors;if(h)return i(
`${q(t)}, row ${(h.row??0)+1}: ${h.message}. Check its quotes.`);let u=[...c.data.entries()].filter(([d,g])=>d>c.header&&g.some(Boolean));if(u.length===0)return i(`${q(t)} lists no pair. Add rows belo\
w its header.`);let f=0;return u.flatMap(([d,g])=>{let p=w=>{++f<=Hi?s.report(n,ye`${ce(t)}, row ${d+1}: ${w}`):f===Hi+1&&s.report(n,`${q(t)} has more mistakes than these.`)},[m="",y="",b=""]=c.columns.
map(w=>g[w]),k=Ts.find(w=>w===b.toLowerCase());return m&&y&&k?[{paths:[m,y],expect:k,line:s.lineOf(n),report:p,fromFile:!0}]:(p(m&&y?ye`"expect" cannot be ${wi(b)}. ${K(b,Ts)}`:['it needs a path under\
 both "a" and "b".']),[])})}var C=mt(li(),1);var ci=class extends $e{problems;constructor(e){let t=({file:i,line:r,column:o,parts:a})=>ki(ye`${i}:${r}:${o}: ${a}`,Si),n=Ci(Pi(e,["line","column"]),i=>Ie(t(i)));super(vi(n.map(t),`
`)),this.problems=n.map(({parts:i,...r})=>({...r,message:Ie(i)}))}},B=s=>typeof s=="object"&&s!==null&&!Array.isArray(s),Qh=1e4,Xh={DUPLICATE_KEY:"Remove or rename one of the two.",TAB_AS_INDENT:"Inde\
nt with spaces.",TAG_RESOLVE_FAILED:'Put text that starts with "!" in quotes.',BAD_DQ_ESCAPE:"Write paths with forward slashes, or in single quotes.",MULTIPLE_DOCS:'Remove the "---" line.'};function zh(s){
return s.replace(/\r(?!\n)/g,`
`).replace(/(?<=^|[:,{[-])[ \u00a0]+/gm,e=>" ".repeat(e.length))}function Pe(s,e){let t=new C.LineCounter,n={lineCounter:t,merge:!0,prettyErrors:!1,stringKeys:!0},i=C.parseDocument(zh(s),n),r=[],o=(u,f)=>{
let{line:d,col:g}=t.linePos(u);r.push({file:e,line:Math.max(1,d),column:Math.max(1,g),parts:ye`${f}`})},a=()=>{if(r.length>0)throw new ci(r)},[l]=[...i.errors,...i.warnings].sort((u,f)=>u.pos[0]-f.pos[0]);
if(l){let f=(/^```/m.test(s)?"Remove the lines that start with ```.":void 0)??Xh[l.code]??"Check the indentation, brackets and quotes here.";o(l.pos[0],`not valid YAML: ${l.message.split(/[;\n]/)[0]}.\
 ${f}`)}C.visit(i,{Alias(u,f){f.resolve(i)||o(f.range[0],'no such anchor. Put text that starts with "*" in quotes.')}}),a();let c;try{c=JSON.parse(JSON.stringify(i.toJS({maxAliasCount:Qh})??null))}catch(u){
o(0,`its aliases cannot be expanded (${Ai(u).split(`
`)[0]}). Write the values out.`)}a();let h=(u,f,d="value")=>(o(Ka(i,u,d),f),[]);return{value:c,checksFiles:!0,lineOf:u=>t.linePos(Ka(i,u,"key")).line,typedAt(u){let{node:f,found:d}=Ya(i,u);return d&&C.isScalar(
f)?f.source:void 0},report:h,refuse:h,throwIfReported:a}}function Ka(s,e,t){let{key:n,node:i,found:r}=Ya(s,e),o=!C.isNode(i)||i.range[0]===i.range[1],a=t==="key"||!r||o?n??i:i;return C.isNode(a)?a.range[0]:
0}function Ya(s,e){let t=r=>C.isAlias(r)?r.resolve(s):r,n=(r,o)=>{if(C.isSeq(r))return Number(o)in r.items?{node:t(r.items[Number(o)]),found:!0}:void 0;if(!C.isMap(r))return;let a=r.items.find(({key:c})=>C.isScalar(
c)&&c.source===String(o));if(a)return{key:a.key,node:t(a.value),found:!0};let l=t(r.items.find(({key:c})=>C.isScalar(c)&&c.source==="<<")?.value);return(C.isSeq(l)?l.items:[l]).map(c=>n(t(c),o)).find(
Boolean)},i={node:s.contents,found:!0};for(let r of e){let o=n(i.node,r);if(!o)return{...i,found:!1};i=o}return i}var fi=.02,Ua=Q({tolerance:X("How far a figure may fall below the baseline's.",{default:fi}),compatible:L(W({if:{type:"number"},then:{type:"number",minimum:0,maximum:1,examples:[.99]},else:{enum:["exa\
ct",!1]},description:"What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the r\
est."})),against:L(W({type:"object",additionalProperties:{type:"string"},description:"Compares hashers of this spec with each other: each key is judged against the hasher that it names.",examples:[{v2:"\
v1"}]}))},{description:"How a run is compared with its baseline.",examples:[{tolerance:fi}]});function Va(s,e,t){let n=e,i=B(n?.against)?Object.entries(n.against):[];for(let[r,o]of i){let a=["regressi\
on","against",r];Ns(s,a,r,t,"key"),Ns(s,a,o,t),r===o&&s.report(a,`${q(r)} is compared with itself. Name another hasher.`)}return{tolerance:fi,...n,line:s.lineOf(["regression"])}}var Zh=1200,Ja=s=>L(W({type:["string","number"],description:s})),ep=Q({"min-similarity":L(X("Every edited copy is at least this similar to its original.")),"mean-similarity":L(X("The mean over the fix\
tures is at least this.")),"match-rate":L(X("At least this share of the edited copies reach the hasher's threshold.")),"max-similarity":L(X("No edited copy is more similar than this: for edits that mu\
st change the hash.")),"holds-to":L(vs({description:"With a range: copies keep matching up to this value. `match-rate` is then the share that must.",examples:[5]}))},{minProperties:1,description:"Limi\
ts for each case of the test. Without them it is measured but not gated.",examples:[{"min-similarity":.85}]}),Ha={threshold:L(X("The similarity at or above which two images match.",{examples:[.85]})),
"max-distance":L(yt({minimum:0,description:"For bits, in place of `threshold`: two images match if at most this many bits differ.",examples:[31]})),version:Ja("This model's name in reports.")};function tp(s,e,t={}){
let n=Q({name:Ja("Shown in reports."),transform:L(W({...e,description:"A transform, or a list of them applied in turn. A list of values for a parameter makes one case each.",examples:[{jpeg:{quality:60}}]})),
preset:L(G({description:"A ready-made list of tests, in place of `transform`.",examples:["everyday"],...t})),hashers:L(wt),expect:L(ep)},{oneOf:[{required:["transform"]},{required:["preset"]}],examples:[
{transform:"grayscale"}]});return Q({fixtures:As(G({minLength:1}),{description:'A folder, a file, a glob, or a list of them; "!" excludes.',examples:["photos"]}),decode:Oi(Ni,{default:"viewer",description:"\
`viewer`: what a browser shows. `stored`: the file's own samples, as Pillow reads them."}),"max-size":L(yt({minimum:1,description:"Shrinks larger images to this many pixels on their longer side, befor\
e anything else.",examples:[1024]})),seed:yt({default:0,description:"Seeds the random transforms."}),private:L(qi({description:"Keeps pictures, file names and the hashes of single images out of all ou\
tput."})),setup:L(As(G({minLength:1}),{minItems:0,description:"Shell lines that build or install the hashers. Each side of a comparison runs them in its own tree.",examples:[["npm ci"]]})),"setup-time\
out":vs({exclusiveMinimum:0,maximum:86400,default:Zh,description:"Seconds that one side's `setup` may take."}),snapshot:L(G({minLength:1,description:"A baseline to commit, which `hashproof run --updat\
e` writes.",examples:["hashproof.lock"]})),hashers:W({type:"object",additionalProperties:s,minProperties:1,description:"The hashers under test, by name.",examples:[{pdq:{type:"pdq"}}]}),tests:_e(n,{default:[],
description:"The edits to try.",examples:[[{transform:"grayscale"}]]}),pairs:L(Qi),regression:L(Ua),distinct:W({...xi,type:["object","boolean"],default:{},description:"The check that different fixture\
s do not match. `false` measures without gating.",examples:[{"max-false-match-rate":.01}]})},{title:"hashproof spec",examples:[{fixtures:"photos",hashers:{pdq:{type:"pdq"}}}]})}var ui=tp(ws(),ws());var Qa=mt(yl(),1),Xa=mt(li(),1);var Wa;function Ce(s,e,t,n){Wa??=new Qa.Ajv({allErrors:!0,verbose:!0,useDefaults:!0,strict:!1,meta:!1,validateSchema:!1,code:{optimize:!1}});let i=Wa.compile(t);if(i(n))return!0;let r=i.errors.filter(
({keyword:a,schemaPath:l})=>a!=="if"&&!l.includes("/oneOf/")),o=new Set;for(let a of r.toSorted((l,c)=>+(l.keyword==="required")-+(c.keyword==="required"))){let l=[...e,...a.instancePath.split("/").slice(
1).map(sp)];if(a.keyword==="additionalProperties"){let c=a.params.additionalProperty,h=c.includes(":")?"Put a space after the colon.":K(c,Object.keys(a.parentSchema.properties));o.add(a.instancePath+h),
s.report([...l,c],`unknown key ${q(c)}. ${h}`,"key")}else if(a.keyword==="required"){let c=a.params.missingProperty;if(o.has(a.instancePath+K(c,[c])))continue;let h=za(c,a.parentSchema.properties[c]);
s.report(l,`${Ga(l)} needs ${q(c)}. ${h}`,"key")}else s.report(l,`${Ga(l)} ${rp(a,l)}`)}return!1}function sp(s){return s.replaceAll("~1","/").replaceAll("~0","~")}function pi(s){return s.map(String).findLast(
e=>!/^\d+$/.test(e))}function Ga(s){let e=pi(s);return e===void 0?s.length===0?"the spec":"this entry":e===String(s.at(-1))?q(e):`an entry of ${q(e)}`}function np(s){return(0,Xa.stringify)(s,{collectionStyle:"\
flow",lineWidth:0}).trim()}function za(s,e){let t=e.examples?.[0]??e.default??e.enum?.[0];return t===void 0?e.description??"Add it.":`For example, ${s===void 0?"":`${s}: `}${np(t)}`}var ip={object:"a \
mapping",array:"a list",string:"text",number:"a number",integer:"a whole number",boolean:"true or false"};function rp({keyword:s,data:e,params:t,parentSchema:n,message:i},r){let o=n,a=pi(r)===String(r.
at(-1))?pi(r):void 0,l=ap(e,o)??za(a,o);switch(s){case"type":return`must be ${[o.type].flat().map(h=>ip[h]).join(" or ")}, ${e===null?"but is empty":`not ${hi(e)}`}. ${l}`;case"enum":return`cannot be ${hi(
e)}. ${K(String(e),o.enum.map(String))}`;case"minimum":case"maximum":case"exclusiveMinimum":case"exclusiveMaximum":return`must be ${op(o)}, not ${e}. ${l}`;case"minItems":case"maxItems":case"minLength":case"\
minProperties":return`${o.maxItems?`must list ${o.maxItems} values`:"is empty"}. ${l}`;case"oneOf":return`takes exactly one of ${o.oneOf.map(({required:c})=>q(c[0])).join(" and ")}. ${l}`;case"pattern":
return`cannot be ${hi(e)}. ${l}`;case"dependencies":return`has ${q(t.property)}, which only goes with ${q(t.missingProperty)}. Remove it.`;default:return`${i}. ${l}`}}function hi(s){return typeof s!="\
object"||s===null?JSON.stringify(s):Array.isArray(s)?"a list":"a mapping"}function op({minimum:s,maximum:e,exclusiveMinimum:t,exclusiveMaximum:n}){return s!==void 0&&e!==void 0?`from ${s} to ${e}`:Object.
entries({"at least":s,above:t,"at most":e,below:n}).flatMap(([r,o])=>o===void 0?[]:[`${r} ${o}`]).join(" and ")}function ap(s,e){let t=[e.type].flat(),n=/^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(s));if(!n||
Array.isArray(s)||!(t.includes("number")||t.includes("integer")))return;let i=Number(n[1].replace(",",".")),r=e.maximum??e.exclusiveMaximum??Number.POSITIVE_INFINITY,o=i;return r===100&&i>0&&i<1?o=i*100:
r!==100&&(n[2]||r<=16&&i>r&&i<=200)&&(o=i/100),o=Number(o.toPrecision(12)),o<=r&&o>=(e.minimum??e.exclusiveMinimum??o)&&o!==s?`Write ${o}.`:void 0}function cp({type:s,options:e}){return{...e,properties:{type:Ei(s),...e.properties,...Ha},required:["type",...e.required??[]]}}function Za(s,e,t,n){let i=["hashers",t],r=[...bt.keys()],o=y=>s.refuse(i,
`hasher ${q(t)} needs a ${y}`,"key");if(!B(n)||typeof n.type!="string"){let y=[n,t].find(b=>bt.has(b))??"pdq";return o(`"type", one of ${r.join(", ")}. For example, { type: ${y} }`)}let a=bt.get(n.type);
if(!a)return s.refuse([...i,"type"],`unknown hasher type ${q(n.type)}. ${K(n.type,r)}`);if(Array.isArray(n.command)&&(n.command=n.command.map((y,b)=>up(y,s.typedAt([...i,"command",b])))),typeof n.threshold==
"number"&&n.threshold>1&&n.threshold<50){let y=`For a number of bits, write max-distance: ${Math.floor(n.threshold)}`;return s.refuse([...i,"threshold"],`"threshold" is a similarity from 0 to 1, not a\
 distance. ${y}`)}if(!Ce(s,i,cp(a),n))return[];let{type:l,threshold:c,"max-distance":h,version:u,...f}=n,d={name:t,type:l,options:f,folder:e},g=[...a.check?.(f)??[],...s.checksFiles?fp(d):[]];for(let{
key:y,message:b}of g)s.report([...i,...y],b);let p=y=>[{...d,rule:y,...u!==void 0&&{version:s.typedAt([...i,"version"])}}];if(typeof h=="number")return c===void 0?p({maxDistance:h}):s.refuse([...i,"ma\
x-distance"],'"max-distance" takes the place of "threshold". Keep only one.',"key");let m=c??a.defaultThreshold(f);return m===void 0?o('"threshold", because it has no default. For example, threshold: \
0.9'):p({threshold:m,...c===void 0&&{metric:a.defaultThresholdMetric}})}function fp(s){return ji(s).flatMap(({key:e,path:t,pattern:n})=>{if(n&&Di(s.folder,t).length>0)return[];let i=/^https?:/.test(t)?
"A download is written { url, sha256 }.":void 0,r=be(gt(s.folder,t),ce(t),i);return r?[{key:e,message:Ie(r)}]:[]})}function up(s,e){return lp(s,{file:null})?"{file}":e??s}function el(s){return{type:"object",properties:{from:{...s,description:"The weak end."},to:{...s,description:"The strong end."},steps:{type:"integer",minimum:1,maximum:1e3,description:"How many equal \
steps lead from one end to the other. If left out, up to about 20 round ones.",examples:[10]}},required:["from","to"],additionalProperties:!1}}function di({from:s,to:e},t){return t>=Math.min(s,e)&&t<=
Math.max(s,e)}function tl(s,e,t=s.from){let{from:n,to:i,steps:r}=s,o=r?Array.from({length:r-1},(c,h)=>n+(i-n)*(h+1)/r):hp(Math.min(n,i),Math.max(n,i),e),a=e?0:Math.min(100,Math.max(0,4-Math.floor(Math.
log10(Math.abs(i-n)))));return[...new Set([n,i,t,...o.map(c=>Number(c.toFixed(a)))])].filter(c=>di(s,c)).sort((c,h)=>i>n?c-h:h-c)}function hp(s,e,t){let n=Math.max((e-s)/20,t?1:0),i=[1,2,2.5,5,10].map(
r=>r*10**Math.floor(Math.log10(n))).find(r=>r>=n*(1-1e-9)&&(!t||Number.isInteger(r)));return Array.from({length:21},(r,o)=>(Math.ceil(s/i)+o)*i)}var mi=s=>s.type,nl=s=>mi(s)==="array",gi=s=>mi(s)==="integer",yi=s=>mi(s)==="number"||gi(s),sl=(s,e,t)=>({if:s,then:e,else:t});function il(s,e){return Array.isArray(e)&&(!nl(s)||Array.isArray(e[0]))}
var rl=Mi(s=>{let e=Ii(s.properties,(n,i)=>s.required.includes(i)),t=ks(e,n=>n.examples?.[0]);return{...s,properties:ks(s.properties,pp),examples:[t]}});function pp(s){let{description:e,examples:t,default:n,
...i}=s,r={...i,description:e,examples:t??(n===void 0?void 0:[n])},o=nl(s)?{type:"array",minItems:1,items:{type:"array"}}:{type:"array"},a=yi(s)?sl({type:"object"},el(r),r):r;return{...sl(o,{minItems:1,
items:r,examples:r.examples},a),description:e,examples:t,...n===void 0?{}:{default:n}}}var ol=({name:s,params:e})=>z.get(s).files?.(e)??[];function al(s,e,t,n,i){if(s.checksFiles)for(let r of new Set(i.flatMap(ol))){let o=be(gt(e,r),ce(r));o&&s.report([...t,...cl(n,r)??[]],o)}}function ll(s){
let e=ol(s),t=n=>Array.isArray(n)?n.map(t):typeof n!="string"||!e.includes(n)?n:n.replaceAll("\\","/").replace(/^(\.\/+)+/,"");return{...s,params:$i(s.params,t)}}function cl(s,e){if(s===e)return[];for(let[
t,n]of typeof s=="object"&&s?Object.entries(s):[]){let i=cl(n,e);if(i)return[t,...i]}}var ht=2e4,fl=2e5;function pt(s,e,t,n,i){let r;return{chains:hl({source:s,folder:e,expand:(l,c,h)=>{let u=q(l.parameter),f=g=>s.refuse(c,g);if(r)return f(`a test takes one range, and ${u} is a second.\
 Give it a list of values.`);if(l.from===l.to)return f(`the range of ${u} ends where it starts. Write ${l.to}.`);let d=typeof i=="number"?i:void 0;return h&&!Number.isInteger(d??0)?f(`${u} is a whole \
number, so "holds-to" must be one.`):(r=l,tl(l,h,d))}},t,n),range:r}}function hl(s,e,t){let{source:n}=s;if(Array.isArray(t)&&t.length===0)return n.refuse(e,"the chain is empty. For example, transform:\
 [grayscale, flip]");let i=Array.isArray(t)?t.map((c,h)=>ul(s,[...e,h],c,h)):[ul(s,e,t,0)],r=dl(n,e,i),o=r.length*pl(i.flat());if(o<=fl)return r;let[a,l]=[Me(o,"choice"),Me(fl,"choice")];return n.refuse(
e,`these cases hold ${a} in all, past the limit of ${l}. Sweep fewer values.`)}function pl(s){return s.flatMap(({name:t,params:n})=>t==="one-of"?n.choices:[]).reduce((t,n)=>t+1+pl(n),0)}function ul(s,e,t,n){
let{source:i}=s,r=typeof t=="string"?[[t,{}]]:B(t)?Object.entries(t):[],[o,a]=r;if(!o)return i.refuse(e,"a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }");
let[l,c]=o,h=typeof t=="string"?e:[...e,l],u=z.get(l);if(!u){let f=Yi().includes(l)?`Write preset: ${l}`:K(l,[...z.keys()]),d=typeof t=="string"?"value":"key";return i.refuse(h,`unknown transform ${q(
l)}. ${f}`,d)}if(a){let[f]=a,d=z.has(f)?`To chain them, write a list: [${l}, ${f}].`:`Indent ${q(f)} ${f in u.params.properties?`under ${q(l)}`:"as a key of the test"}.`,g=`a step holds one transform,\
 but ${q(f)} follows ${q(l)}. ${d}`;return i.refuse([...e,f],g,"key")}return l==="one-of"?mp(s,h,c):dp(s,[...e,l],u,c??{},n)}function dp(s,e,t,n,i){let{source:r}=s,{name:o}=t,a=B(n)?Object.keys(n):[];
if(!Ce(r,e,rl(t.params),n))return[];let l=(u,f)=>{let d=t.params.properties[u];if(!yi(d)||!B(f))return il(d,f)?f:[f];let g={...f,stepIndex:i,parameter:u};return s.expand(g,[...e,u],gi(d))},c=Object.entries(
n).map(([u,f])=>l(u,f).map(d=>[u,d])),h=dl(r,e,c).map(u=>({name:o,params:Object.fromEntries(u)}));for(let u of new Set(h.map(f=>t.problem?.(f.params,a))))u&&r.report(e,u);return al(r,s.folder,e,n,h),h.
map(ll)}function mp(s,e,t){let{source:n}=s;if(!Array.isArray(t)||t.length===0)return n.refuse(e,'"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }');let i=(o,a)=>n.refuse(
a,'a range cannot stand inside "one-of". Give a list of values to choose from.'),r=[];for(let[o,a]of t.entries())if(r.push(...hl({...s,expand:i},[...e,o],a)),r.length>ht)return n.refuse(e,Ss(r.length));
return r.length>0?[{name:"one-of",params:{choices:r}}]:[]}function dl(s,e,t){let n=t.reduce((i,{length:r})=>i*r,1);return n>ht?s.refuse(e,Ss(n)):n===0?[]:t.reduce((i,r)=>i.flatMap(o=>r.map(a=>[...o,a])),
[[]])}function Ss(s){return`this makes ${Me(s,"case")}, past the limit of ${Me(ht,"case")}. Sweep fewer values.`}function ml(s,e,t,n,i){let r=St(s,[...t,"hashers"],n.hashers,i),o=n.name===void 0?void 0:s.typedAt([...t,"name"])??String(n.name),a={values:n.expect??{},lineOf:d=>s.lineOf([...t,"expect",d])},l=a.values["\
holds-to"],c=d=>{typeof l=="number"&&s.report([...t,"expect","holds-to"],`"holds-to" ${d}`)};if(typeof n.preset=="string")return c("needs a test with one range, and a preset is many tests. Write that \
test out."),gp(s,e,t,n.preset,o,a).map(d=>({...d,hashers:r}));if(!("transform"in n))return[];let h=pt(s,e,[...t,"transform"],n.transform,l),{range:u,chains:f}=h;return u&&!di(u,l??u.from)?c(`must lie \
in the range, from ${u.from} to ${u.to}. Change it, or widen the range.`):!u&&f.length>0&&c("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }"),gl(h,o,a).map(
d=>({...d,hashers:r}))}function gp(s,e,t,n,i,r){let o=Ui(n);if(!o)return s.refuse([...t,"preset"],Vi(n));let a=Pe(o,`preset ${n}`),l=a.value.tests.flatMap((c,h)=>{let u={...c.expect,...r.values},f=pt(
a,e,["tests",h,"transform"],c.transform,u["holds-to"]);return gl(f,[i,c.name].filter(Boolean).join(": ")||n,{...r,values:u})});return a.throwIfReported(),l.map(c=>({...c,preset:n}))}function gl({chains:s,
range:e},t,{values:n,lineOf:i}){let{"holds-to":r,"match-rate":o}=n,a=_i.flatMap(f=>{let d=f==="match-rate"&&r!==void 0?void 0:n[f];return d===void 0?[]:[{expect:f,limit:d,line:i(f)}]}),l=s.map(f=>({id:Fi(
f),...t===void 0?{}:{test:t},steps:f,limits:a}));if(!e)return l;let{stepIndex:c,parameter:h}=e,u=new Map;for(let f of l){let{name:d,params:g}=f.steps[c],p=z.get(d).units?.[h],m={id:Ki(f.steps,c,h),parameter:h,
value:g[h],...p?{unit:p}:{},...r===void 0?{}:{holdsTo:{limit:r,line:i("holds-to")}},...r===void 0||o===void 0?{}:{matchRate:o}},y=u.get(m.id)??[];y.some(({id:b})=>b===f.id)||u.set(m.id,[...y,{...f,curve:m}])}
return[...u.values()].flat()}var vp=1<<20;async function wg(s,e){return Ap(await kp(s),s,e)}async function kp(s){let e=await bp(s).catch(()=>{});if(!e||e.isDirectory())throw new $e(`There is no spec file at ${q(s)}. \`hashproof in\
it\` writes one.`);if(e.size>vp)throw new $e(`${q(s)} is past a spec's limit of 1 MiB.`);return new TextDecoder().decode(await yp(s))}function vg(s){try{return s.includes("private")&&!!Pe(s,"").value.
private}catch{return!1}}function Ap(s,e,{checkFiles:t}={}){let n=Pe(s,e),i=Sp(wp(e)),r=B(n.value)?n.value:{};n.checksFiles=t??r.setup===void 0,Array.isArray(r.setup)&&(r.setup=r.setup.map((w,A)=>typeof w==
"boolean"?n.typedAt(["setup",A]):w)),Ce(n,[],Np(n.value),n.value);let o=B(r.hashers)?r.hashers:{},a=Object.keys(o),l=Object.entries(o).flatMap(([w,A])=>Za(n,i,w,A)),c=[];for(let[w,A]of(Array.isArray(r.
tests)?r.tests:[]).entries())if(B(A)&&c.push(...ml(n,i,["tests",w],A,a)),c.length>ht){n.report(["tests",w],Ss(c.length));break}let h=Va(n,r.regression,a);n.throwIfReported();let u=n.value,{decode:f,seed:d,
distinct:g,fixtures:p,setup:m,snapshot:y}=u,b=Bi(n,g,a),k=zi(n,i,u.pairs,a);return n.throwIfReported(),{file:e,folder:i,decode:f,maxSize:u["max-size"],seed:d,private:u.private,setup:m===void 0?void 0:
{lines:[m].flat(),seconds:u["setup-timeout"]},snapshot:y===void 0?void 0:{file:y,line:n.lineOf(["snapshot"])},hashers:l,cases:c,distinct:b,pairs:k.map(Xi),regression:h,imageEntries:{source:n,...typeof g==
"object"&&g,fixtures:p,pairs:k}}}function Np(s){let e=Object.entries(ui.properties).map(([t,n])=>{let{default:i,examples:r}=n;return[t,B(s)&&t in s?n:{default:i,examples:r}]});return{...ui,properties:Object.
fromEntries(e)}}function kg(s){let e=Pe(s,"transform"),[t,...n]=pt(e,process.cwd(),[],e.value).chains;return n.length>0&&e.report([],"a sweep or a range makes several images. Give each parameter one v\
alue."),e.throwIfReported(),t}export{li as a,ci as b,Zh as c,fp as d,wg as e,kp as f,vg as g,Ap as h,kg as i};
