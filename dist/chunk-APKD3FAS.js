import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c as er,d as tr,e as te,f as Lt,g as sr,h as nr,i as ir}from"./chunk-UGY3OA77.js";import{a as Bl}from"./chunk-YRSGTKHT.js";import{A as Ke,B as Ot,C as Hi,D as Wi,G as Te,H as Gi,I as Qi,
k as Ui,q as Yi,v as Vi}from"./chunk-3ENT3HGY.js";import{e as Ji}from"./chunk-XEXXZ7GE.js";import{a as rr,b as ar,d as or}from"./chunk-LWAMIYKY.js";import{a as H}from"./chunk-GLWT66J5.js";
import{a as ji}from"./chunk-GUE2GH2J.js";import{E as U,F as Et,G as zi,M as Zi,c as _,d as K,e as ke,n as Xi,u as qt}from"./chunk-CQ5CHJ67.js";import{a as ve,b as N,e as Re,f as F,g as Bi,
h as Ri,i as ee,j as Fi,k as Fe,l as D}from"./chunk-HPF4OA7Z.js";import{a as Ki}from"./chunk-MYMWKKLM.js";import{a as Nt}from"./chunk-GJ4EZRKU.js";import{A as Cs,C as $i,D as xi,E as Di,
F as _i,i as Ii,m as At,q as Mi}from"./chunk-2YCM2K3L.js";import{b as Z,c as Ei,e as _e,f as Li,i as Pi,j as je,k as Be,m as Ci}from"./chunk-IRU67M2C.js";import{a as q,c as pe,h as qi}from"./chunk-TVE5SGZT.js";
import{a as Tt,b as y,d as Ps}from"./chunk-EOWDN356.js";var E=y(x=>{"use strict";var xs=Symbol.for("yaml.alias"),Sr=Symbol.for("yaml.document"),Pt=Symbol.for("yaml.map"),wr=Symbol.for("yaml.pair"),Ds=Symbol.for("yaml.scalar"),Ct=Symbol.for("yaml.seq"),Q=Symbol.
for("yaml.node.type"),Hl=s=>!!s&&typeof s=="object"&&s[Q]===xs,Wl=s=>!!s&&typeof s=="object"&&s[Q]===Sr,Gl=s=>!!s&&typeof s=="object"&&s[Q]===Pt,Ql=s=>!!s&&typeof s=="object"&&s[Q]===wr,vr=s=>!!s&&typeof s==
"object"&&s[Q]===Ds,Xl=s=>!!s&&typeof s=="object"&&s[Q]===Ct;function kr(s){if(s&&typeof s=="object")switch(s[Q]){case Pt:case Ct:return!0}return!1}function zl(s){if(s&&typeof s=="object")switch(s[Q]){case xs:case Pt:case Ds:case Ct:
return!0}return!1}var Zl=s=>(vr(s)||kr(s))&&!!s.anchor;x.ALIAS=xs;x.DOC=Sr;x.MAP=Pt;x.NODE_TYPE=Q;x.PAIR=wr;x.SCALAR=Ds;x.SEQ=Ct;x.hasAnchor=Zl;x.isAlias=Hl;x.isCollection=kr;x.isDocument=Wl;x.isMap=Gl;
x.isNode=zl;x.isPair=Ql;x.isScalar=vr;x.isSeq=Xl});var Je=y(_s=>{"use strict";var $=E(),j=Symbol("break visit"),Tr=Symbol("skip children"),W=Symbol("remove node");function It(s,e){let t=Ar(e);$.isDocument(s)?Ae(null,s.contents,t,Object.freeze([s]))===
W&&(s.contents=null):Ae(null,s,t,Object.freeze([]))}It.BREAK=j;It.SKIP=Tr;It.REMOVE=W;function Ae(s,e,t,n){let i=Nr(s,e,t,n);if($.isNode(i)||$.isPair(i))return Or(s,n,i),Ae(s,i,t,n);if(typeof i!="symb\
ol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let a=Ae(r,e.items[r],t,n);if(typeof a=="number")r=a-1;else{if(a===j)return j;a===W&&(e.items.splice(r,1),r-=1)}}}else if($.
isPair(e)){n=Object.freeze(n.concat(e));let r=Ae("key",e.key,t,n);if(r===j)return j;r===W&&(e.key=null);let a=Ae("value",e.value,t,n);if(a===j)return j;a===W&&(e.value=null)}}return i}async function Mt(s,e){
let t=Ar(e);$.isDocument(s)?await Ne(null,s.contents,t,Object.freeze([s]))===W&&(s.contents=null):await Ne(null,s,t,Object.freeze([]))}Mt.BREAK=j;Mt.SKIP=Tr;Mt.REMOVE=W;async function Ne(s,e,t,n){let i=await Nr(
s,e,t,n);if($.isNode(i)||$.isPair(i))return Or(s,n,i),Ne(s,i,t,n);if(typeof i!="symbol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let a=await Ne(r,e.items[r],
t,n);if(typeof a=="number")r=a-1;else{if(a===j)return j;a===W&&(e.items.splice(r,1),r-=1)}}}else if($.isPair(e)){n=Object.freeze(n.concat(e));let r=await Ne("key",e.key,t,n);if(r===j)return j;r===W&&(e.
key=null);let a=await Ne("value",e.value,t,n);if(a===j)return j;a===W&&(e.value=null)}}return i}function Ar(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function Nr(s,e,t,n){if(typeof t=="function")return t(s,e,n);if($.
isMap(e))return t.Map?.(s,e,n);if($.isSeq(e))return t.Seq?.(s,e,n);if($.isPair(e))return t.Pair?.(s,e,n);if($.isScalar(e))return t.Scalar?.(s,e,n);if($.isAlias(e))return t.Alias?.(s,e,n)}function Or(s,e,t){
let n=e[e.length-1];if($.isCollection(n))n.items[s]=t;else if($.isPair(n))s==="key"?n.key=t:n.value=t;else if($.isDocument(n))n.contents=t;else{let i=$.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}_s.visit=It;_s.visitAsync=Mt});var js=y(Er=>{"use strict";var qr=E(),ec=Je(),tc={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},sc=s=>s.replace(/[!,[\]{}]/g,e=>tc[e]),He=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,a]=n;return this.tags[r]=a,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let a=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,a),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let a=e.slice(2,
-1);return a==="!"||a==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),a)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(a){return t(String(a)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+sc(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&qr.isNode(e.contents)){let r={};ec.visit(e.contents,(a,o)=>{qr.isNode(o)&&o.tag&&(r[o.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,a]of n)r==="!!"&&a==="tag:yaml.org,2002:"||
(!e||i.some(o=>o.startsWith(a)))&&t.push(`%TAG ${r} ${a}`);return t.join(`
`)}};He.defaultYaml={explicit:!1,version:"1.2"};He.defaultTags={"!!":"tag:yaml.org,2002:"};Er.Directives=He});var $t=y(We=>{"use strict";var Lr=E(),nc=Je();function ic(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function Pr(s){let e=new Set;return nc.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function Cr(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function rc(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=Pr(s));let a=Cr(e,i);return i.add(a),a},setAnchors:()=>{for(let r of t){let a=n.get(r);if(typeof a=="object"&&a.anchor&&(Lr.isScalar(a.node)||Lr.isCollection(
a.node)))a.node.anchor=a.anchor;else{let o=new Error("Failed to resolve repeated object (this should not happen)");throw o.source=r,o}}},sourceObjects:n}}We.anchorIsValid=ic;We.anchorNames=Pr;We.createNodeAnchors=
rc;We.findNewAnchor=Cr});var Bs=y(Ir=>{"use strict";function Ge(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let a=n[i],o=Ge(s,n,String(i),a);o===void 0?delete n[i]:o!==a&&(n[i]=o)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),a=Ge(s,n,i,r);a===void 0?n.delete(i):a!==r&&n.set(i,a)}else if(n instanceof Set)for(let i of Array.from(n)){let r=Ge(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let a=Ge(s,n,i,r);a===void 0?delete n[i]:a!==r&&(n[i]=a)}return s.call(e,t,n)}Ir.applyReviver=Ge});var se=y($r=>{"use strict";var ac=E();function Mr(s,e,t){if(Array.isArray(s))return s.map((n,i)=>Mr(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!ac.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}$r.
toJS=Mr});var xt=y(Dr=>{"use strict";var oc=Bs(),xr=E(),lc=se(),Rs=class{constructor(e){Object.defineProperty(this,xr.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!xr.isDocument(e))throw new TypeError("A document argument is required");let a={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},o=lc.toJS(this,"",a);if(typeof i=="function")for(let{count:l,res:c}of a.anchors.values())i(c,l);return typeof r==
"function"?oc.applyReviver(r,{"":o},"",o):o}};Dr.NodeBase=Rs});var Qe=y(_r=>{"use strict";var cc=$t(),fc=Je(),Oe=E(),uc=xt(),pc=se(),Fs=class extends uc.NodeBase{constructor(e){super(Oe.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],fc.visit(e,{Node:(r,a)=>{
(Oe.isAlias(a)||Oe.hasAnchor(a))&&n.push(a)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:a,maxAliasCount:o}=t,l=r.get(
i);if(l||(pc.toJS(i,null,t),l=r.get(i)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(o>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
Dt(a,i,r)),l.count*l.aliasCount>o)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(cc.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function Dt(s,e,t){if(Oe.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(Oe.isCollection(e)){let n=0;for(let i of e.items){let r=Dt(s,i,
t);r>n&&(n=r)}return n}else if(Oe.isPair(e)){let n=Dt(s,e.key,t),i=Dt(s,e.value,t);return Math.max(n,i)}return 1}_r.Alias=Fs});var P=y(Ks=>{"use strict";var hc=E(),mc=xt(),dc=se(),gc=s=>!s||typeof s!="function"&&typeof s!="object",ne=class extends mc.NodeBase{constructor(e){super(hc.SCALAR),this.value=e}toJSON(e,t){return t?.
keep?this.value:dc.toJS(this.value,e,t)}toString(){return String(this.value)}};ne.BLOCK_FOLDED="BLOCK_FOLDED";ne.BLOCK_LITERAL="BLOCK_LITERAL";ne.PLAIN="PLAIN";ne.QUOTE_DOUBLE="QUOTE_DOUBLE";ne.QUOTE_SINGLE=
"QUOTE_SINGLE";Ks.Scalar=ne;Ks.isScalarValue=gc});var Xe=y(Br=>{"use strict";var yc=Qe(),he=E(),jr=P(),bc="tag:yaml.org,2002:";function Sc(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function wc(s,e,t){if(he.isDocument(s)&&(s=s.contents),he.isNode(s))return s;if(he.isPair(s)){let f=t.schema[he.MAP].createNode?.(t.schema,null,
t);return f.items.push(s),f}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:a,sourceObjects:o}=t,l;if(n&&s&&typeof s=="object"){if(l=o.get(s),l)return l.anchor??(l.anchor=i(s)),new yc.Alias(l.anchor);l={anchor:null,node:null},o.set(s,l)}e?.startsWith("!!")&&(e=bc+e.slice(
2));let c=Sc(s,e,a.tags);if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let f=new jr.Scalar(s);return l&&(l.node=f),f}c=s instanceof Map?a[he.MAP]:Symbol.iterator in Object(
s)?a[he.SEQ]:a[he.MAP]}r&&(r(c),delete t.onTagObj);let p=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new jr.Scalar(s);return e?p.tag=e:
c.default||(p.tag=c.tag),l&&(l.node=p),p}Br.createNode=wc});var jt=y(_t=>{"use strict";var vc=Xe(),G=E(),kc=xt();function Us(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let a=[];a[r]=n,n=a}else n=new Map(
[[r,n]])}return vc.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Rr=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Ys=class extends kc.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>G.isNode(n)||G.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Rr(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(G.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,Us(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(G.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&G.isScalar(r)?r.value:r:G.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!G.isPair(t))return!1;let n=t.value;return n==null||e&&G.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return G.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(G.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,Us(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};_t.Collection=Ys;_t.collectionFromPath=Us;_t.isEmptyPath=Rr});var ze=y(Bt=>{"use strict";var Tc=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function Vs(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var Ac=(s,e,t)=>s.endsWith(`
`)?Vs(t,e):t.includes(`
`)?`
`+Vs(t,e):(s.endsWith(" ")?"":" ")+t;Bt.indentComment=Vs;Bt.lineComment=Ac;Bt.stringifyComment=Tc});var Kr=y(Ze=>{"use strict";var Nc="flow",Js="block",Rt="quoted";function Oc(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:a,onOverflow:o}={}){if(!i||i<0)return s;i<r&&(r=0);
let l=Math.max(1+r,1+i-e.length);if(s.length<=l)return s;let c=[],p={},f=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?c.push(0):f=i-n);let u,m,g=!1,h=-1,d=-1,b=-1;t===Js&&(h=Fr(s,h,e.length),h!==
-1&&(f=h+l));for(let k;k=s[h+=1];){if(t===Rt&&k==="\\"){switch(d=h,s[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}b=h}if(k===`
`)t===Js&&(h=Fr(s,h,e.length)),f=h+e.length+l,u=void 0;else{if(k===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let v=s[h+1];v&&v!==" "&&v!==`
`&&v!=="	"&&(u=h)}if(h>=f)if(u)c.push(u),f=u+l,u=void 0;else if(t===Rt){for(;m===" "||m==="	";)m=k,k=s[h+=1],g=!0;let v=h>b+1?h-2:d-1;if(p[v])return s;c.push(v),p[v]=!0,f=v+l,u=void 0}else g=!0}m=k}if(g&&
o&&o(),c.length===0)return s;a&&a();let w=s.slice(0,c[0]);for(let k=0;k<c.length;++k){let v=c[k],T=c[k+1]||s.length;v===0?w=`
${e}${s.slice(0,T)}`:(t===Rt&&p[v]&&(w+=`${s[v]}\\`),w+=`
${e}${s.slice(v+1,T)}`)}return w}function Fr(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}Ze.FOLD_BLOCK=Js;Ze.FOLD_FLOW=Nc;Ze.FOLD_QUOTED=Rt;Ze.foldFlowLines=Oc});var tt=y(Ur=>{"use strict";var V=P(),ie=Kr(),Kt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Ut=s=>/^(%|---|\.\.\.)/m.
test(s);function qc(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,a=0;r<i;++r)if(s[r]===`
`){if(r-a>n)return!0;if(a=r+1,i-a<=n)return!1}return!0}function et(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(Ut(s)?"  ":""),a="",o=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(a+=t.slice(o,l)+"\\ ",l+=1,o=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{a+=t.slice(o,l);let p=t.
substr(l+2,4);switch(p){case"0000":a+="\\0";break;case"0007":a+="\\a";break;case"000b":a+="\\v";break;case"001b":a+="\\e";break;case"0085":a+="\\N";break;case"00a0":a+="\\_";break;case"2028":a+="\\L";
break;case"2029":a+="\\P";break;default:p.substr(0,2)==="00"?a+="\\x"+p.substr(2):a+=t.substr(l,6)}l+=5,o=l+1}break;case"n":if(n||t[l+2]==='"'||t.length<i)l+=1;else{for(a+=t.slice(o,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)a+=`
`,l+=2;a+=r,t[l+2]===" "&&(a+="\\"),l+=1,o=l+1}break;default:l+=1}return a=o?a+t.slice(o):t,n?a:ie.foldFlowLines(a,r,ie.FOLD_QUOTED,Kt(e,!1))}function Hs(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return et(s,e);let t=e.indent||(Ut(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:ie.foldFlowLines(n,t,ie.FOLD_FLOW,Kt(e,!1))}function qe(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=et;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=Hs:r&&
!i?n=et:n=t?Hs:et}return n(s,e)}var Ws;try{Ws=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Ws=/\n+(?!\n|$)/g}function Ft({comment:s,type:e,value:t},n,i,r){let{blockQuote:a,commentString:o,lineWidth:l}=n.options;if(!a||/\n[\t ]+$/.test(t))return qe(t,n);let c=n.indent||(n.forceBlockIndent||
Ut(t)?"  ":""),p=a==="literal"?!0:a==="folded"||e===V.Scalar.BLOCK_FOLDED?!1:e===V.Scalar.BLOCK_LITERAL?!0:!qc(t,l,c.length);if(!t)return p?`|
`:`>
`;let f,u;for(u=t.length;u>0;--u){let T=t[u-1];if(T!==`
`&&T!=="	"&&T!==" ")break}let m=t.substring(u),g=m.indexOf(`
`);g===-1?f="-":t===m||g!==m.length-1?(f="+",r&&r()):f="",m&&(t=t.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(Ws,`$&${c}`));let h=!1,d,b=-1;for(d=0;d<t.length;++d){let T=t[d];if(T===" ")h=!0;else if(T===`
`)b=d;else break}let w=t.substring(0,b<d?b+1:d);w&&(t=t.substring(w.length),w=w.replace(/\n+/g,`$&${c}`));let v=(h?c?"2":"1":"")+f;if(s&&(v+=" "+o(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!p){let T=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),A=!1,O=Kt(n,!0);a!=="folded"&&e!==V.Scalar.BLOCK_FOLDED&&(O.onOverflow=()=>{A=!0});let S=ie.foldFlowLines(
`${w}${T}${m}`,c,ie.FOLD_BLOCK,O);if(!A)return`>${v}
${c}${S}`}return t=t.replace(/\n+/g,`$&${c}`),`|${v}
${c}${w}${t}${m}`}function Ec(s,e,t,n){let{type:i,value:r}=s,{actualString:a,implicitKey:o,indent:l,indentStep:c,inFlow:p}=e;if(o&&r.includes(`
`)||p&&/[[\]{},]/.test(r))return qe(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return o||p||!r.includes(`
`)?qe(r,e):Ft(s,e,t,n);if(!o&&!p&&i!==V.Scalar.PLAIN&&r.includes(`
`))return Ft(s,e,t,n);if(Ut(r)){if(l==="")return e.forceBlockIndent=!0,Ft(s,e,t,n);if(o&&l===c)return qe(r,e)}let f=r.replace(/\n+/g,`$&
${l}`);if(a){let u=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(f),{compat:m,tags:g}=e.doc.schema;if(g.some(u)||m?.some(u))return qe(r,e)}return o?f:ie.foldFlowLines(f,l,ie.FOLD_FLOW,Kt(
e,!1))}function Lc(s,e,t,n){let{implicitKey:i,inFlow:r}=e,a=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:o}=s;o!==V.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(a.value)&&(o=V.Scalar.QUOTE_DOUBLE);let l=p=>{switch(p){case V.Scalar.BLOCK_FOLDED:case V.Scalar.BLOCK_LITERAL:return i||r?qe(a.value,e):Ft(a,e,t,n);case V.Scalar.QUOTE_DOUBLE:return et(a.value,e);case V.
Scalar.QUOTE_SINGLE:return Hs(a.value,e);case V.Scalar.PLAIN:return Ec(a,e,t,n);default:return null}},c=l(o);if(c===null){let{defaultKeyType:p,defaultStringType:f}=e.options,u=i&&p||f;if(c=l(u),c===null)
throw new Error(`Unsupported default string type ${u}`)}return c}Ur.stringifyString=Lc});var st=y(Gs=>{"use strict";var Pc=$t(),re=E(),Cc=ze(),Ic=tt();function Mc(s,e){let t=Object.assign({blockQuote:!0,commentString:Cc.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function $c(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(re.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(a=>a.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??
i.find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function xc(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(re.isScalar(s)||re.isCollection(s))&&s.anchor;r&&Pc.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let a=s.tag??(e.default?null:e.
tag);return a&&i.push(n.directives.tagString(a)),i.join(" ")}function Dc(s,e,t,n){if(re.isPair(s))return s.toString(e,t,n);if(re.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.
has(s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=re.isNode(s)?
s:e.doc.createNode(s,{onTagObj:l=>i=l});i??(i=$c(e.doc.schema.tags,r));let a=xc(r,i,e);a.length>0&&(e.indentAtStart=(e.indentAtStart??0)+a.length+1);let o=typeof i.stringify=="function"?i.stringify(r,
e,t,n):re.isScalar(r)?Ic.stringifyString(r,e,t,n):r.toString(e,t,n);return a?re.isScalar(r)||o[0]==="{"||o[0]==="["?`${a} ${o}`:`${a}
${e.indent}${o}`:o}Gs.createStringifyContext=Mc;Gs.stringify=Dc});var Hr=y(Jr=>{"use strict";var X=E(),Yr=P(),Vr=st(),nt=ze();function _c({key:s,value:e},t,n,i){let{allNullValues:r,doc:a,indent:o,indentStep:l,options:{commentString:c,indentSeq:p,simpleKeys:f}}=t,u=X.
isNode(s)&&s.comment||null;if(f){if(u)throw new Error("With simple keys, key nodes cannot have comments");if(X.isCollection(s)||!X.isNode(s)&&typeof s=="object"){let O="With simple keys, collection ca\
nnot be used as a key value";throw new Error(O)}}let m=!f&&(!s||u&&e==null&&!t.inFlow||X.isCollection(s)||(X.isScalar(s)?s.type===Yr.Scalar.BLOCK_FOLDED||s.type===Yr.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!m&&(f||!r),indent:o+l});let g=!1,h=!1,d=Vr.stringify(s,t,()=>g=!0,()=>h=!0);if(!m&&!t.inFlow&&d.length>1024){if(f)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");m=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),d===""?"?":m?`? ${d}`:d}else if(r&&!f||e==null&&m)return d=`? ${d}`,u&&!g?d+=nt.lineComment(
d,t.indent,c(u)):h&&i&&i(),d;g&&(u=null),m?(u&&(d+=nt.lineComment(d,t.indent,c(u))),d=`? ${d}
${o}:`):(d=`${d}:`,u&&(d+=nt.lineComment(d,t.indent,c(u))));let b,w,k;X.isNode(e)?(b=!!e.spaceBefore,w=e.commentBefore,k=e.comment):(b=!1,w=null,k=null,e&&typeof e=="object"&&(e=a.createNode(e))),t.implicitKey=
!1,!m&&!u&&X.isScalar(e)&&(t.indentAtStart=d.length+1),h=!1,!p&&l.length>=2&&!t.inFlow&&!m&&X.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let v=!1,T=Vr.stringify(e,t,()=>v=!0,
()=>h=!0),A=" ";if(u||b||w){if(A=b?`
`:"",w){let O=c(w);A+=`
${nt.indentComment(O,t.indent)}`}T===""&&!t.inFlow?A===`
`&&k&&(A=`

`):A+=`
${t.indent}`}else if(!m&&X.isCollection(e)){let O=T[0],S=T.indexOf(`
`),I=S!==-1,z=t.inFlow??e.flow??e.items.length===0;if(I||!z){let we=!1;if(I&&(O==="&"||O==="!")){let M=T.indexOf(" ");O==="&"&&M!==-1&&M<S&&T[M+1]==="!"&&(M=T.indexOf(" ",M+1)),(M===-1||S<M)&&(we=!0)}
we||(A=`
${t.indent}`)}}else(T===""||T[0]===`
`)&&(A="");return d+=A+T,t.inFlow?v&&n&&n():k&&!v?d+=nt.lineComment(d,t.indent,c(k)):h&&i&&i(),d}Jr.stringifyPair=_c});var Xs=y(Qs=>{"use strict";var Wr=Tt("process");function jc(s,...e){s==="debug"&&console.log(...e)}function Bc(s,e){(s==="debug"||s==="warn")&&(typeof Wr.emitWarning=="function"?Wr.emitWarning(e):console.
warn(e))}Qs.debug=jc;Qs.warn=Bc});var Wt=y(Ht=>{"use strict";var Jt=E(),Gr=P(),Yt="<<",Vt={identify:s=>s===Yt||typeof s=="symbol"&&s.description===Yt,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Gr.
Scalar(Symbol(Yt)),{addToJSMap:Qr}),stringify:()=>Yt},Rc=(s,e)=>(Vt.identify(e)||Jt.isScalar(e)&&(!e.type||e.type===Gr.Scalar.PLAIN)&&Vt.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Vt.tag&&
t.default);function Qr(s,e,t){let n=Xr(s,t);if(Jt.isSeq(n))for(let i of n.items)zs(s,e,i);else if(Array.isArray(n))for(let i of n)zs(s,e,i);else zs(s,e,n)}function zs(s,e,t){let n=Xr(s,t);if(!Jt.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,a]of i)e instanceof Map?e.has(r)||e.set(r,a):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:a,writable:!0,enumerable:!0,configurable:!0});return e}function Xr(s,e){return s&&Jt.isAlias(e)?e.resolve(s.doc,s):e}Ht.addMergeToJSMap=Qr;Ht.isMergeKey=Rc;
Ht.merge=Vt});var en=y(ea=>{"use strict";var Fc=Xs(),zr=Wt(),Kc=st(),Zr=E(),Zs=se();function Uc(s,e,{key:t,value:n}){if(Zr.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(zr.isMergeKey(s,t))zr.addMergeToJSMap(s,
e,n);else{let i=Zs.toJS(t,"",s);if(e instanceof Map)e.set(i,Zs.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=Yc(t,i,s),a=Zs.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:a,writable:!0,
enumerable:!0,configurable:!0}):e[r]=a}}return e}function Yc(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(Zr.isNode(s)&&t?.doc){let n=Kc.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
Fc.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}ea.addPairToJSMap=Uc});var ae=y(tn=>{"use strict";var ta=Xe(),Vc=Hr(),Jc=en(),Gt=E();function Hc(s,e,t){let n=ta.createNode(s,void 0,t),i=ta.createNode(e,void 0,t);return new Qt(n,i)}var Qt=class s{constructor(e,t=null){Object.
defineProperty(this,Gt.NODE_TYPE,{value:Gt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Gt.isNode(t)&&(t=t.clone(e)),Gt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return Jc.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?Vc.stringifyPair(this,e,t,n):JSON.stringify(this)}};tn.Pair=Qt;tn.createPair=Hc});var sn=y(na=>{"use strict";var me=E(),sa=st(),Xt=ze();function Wc(s,e,t){return(e.inFlow??s.flow?Qc:Gc)(s,e,t)}function Gc({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:a,
onComment:o}){let{indent:l,options:{commentString:c}}=t,p=Object.assign({},t,{indent:r,type:null}),f=!1,u=[];for(let g=0;g<e.length;++g){let h=e[g],d=null;if(me.isNode(h))!f&&h.spaceBefore&&u.push(""),
zt(t,u,h.commentBefore,f),h.comment&&(d=h.comment);else if(me.isPair(h)){let w=me.isNode(h.key)?h.key:null;w&&(!f&&w.spaceBefore&&u.push(""),zt(t,u,w.commentBefore,f))}f=!1;let b=sa.stringify(h,p,()=>d=
null,()=>f=!0);d&&(b+=Xt.lineComment(b,r,c(d))),f&&d&&(f=!1),u.push(n+b)}let m;if(u.length===0)m=i.start+i.end;else{m=u[0];for(let g=1;g<u.length;++g){let h=u[g];m+=h?`
${l}${h}`:`
`}}return s?(m+=`
`+Xt.indentComment(c(s),l),o&&o()):f&&a&&a(),m}function Qc({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:a,options:{commentString:o}}=e;n+=r;let l=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),c=!1,p=0,f=[];for(let g=0;g<s.length;++g){let h=s[g],d=null;if(me.isNode(h))h.spaceBefore&&f.push(""),zt(e,f,h.commentBefore,!1),h.comment&&(d=h.comment);else if(me.
isPair(h)){let w=me.isNode(h.key)?h.key:null;w&&(w.spaceBefore&&f.push(""),zt(e,f,w.commentBefore,!1),w.comment&&(c=!0));let k=me.isNode(h.value)?h.value:null;k?(k.comment&&(d=k.comment),k.commentBefore&&
(c=!0)):h.value==null&&w?.comment&&(d=w.comment)}d&&(c=!0);let b=sa.stringify(h,l,()=>d=null);c||(c=f.length>p||b.includes(`
`)),g<s.length-1?b+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=f.reduce((w,k)=>w+k.length+2,2)+(b.length+2)>e.options.lineWidth)),c&&(b+=",")),d&&(b+=Xt.lineComment(b,n,o(d))),f.push(
b),p=f.length}let{start:u,end:m}=t;if(f.length===0)return u+m;if(!c){let g=f.reduce((h,d)=>h+d.length+2,2);c=e.options.lineWidth>0&&g>e.options.lineWidth}if(c){let g=u;for(let h of f)g+=h?`
${r}${i}${h}`:`
`;return`${g}
${i}${m}`}else return`${u}${a}${f.join(" ")}${a}${m}`}function zt({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Xt.indentComment(e(n),s);t.push(r.trimStart())}}
na.stringifyCollection=Wc});var le=y(rn=>{"use strict";var Xc=sn(),zc=en(),Zc=jt(),oe=E(),Zt=ae(),ef=P();function it(s,e){let t=oe.isScalar(e)?e.value:e;for(let n of s)if(oe.isPair(n)&&(n.key===e||n.key===t||oe.isScalar(n.key)&&
n.key.value===t))return n}var nn=class extends Zc.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(oe.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
a=new this(e),o=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||i)&&a.items.push(Zt.createPair(l,c,n))};if(t instanceof Map)for(let[l,c]of t)
o(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))o(l,t[l]);return typeof e.sortMapEntries=="function"&&a.items.sort(e.sortMapEntries),a}add(e,t){let n;oe.isPair(e)?n=e:!e||typeof e!="o\
bject"||!("key"in e)?n=new Zt.Pair(e,e?.value):n=new Zt.Pair(e.key,e.value);let i=it(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);oe.isScalar(
i.value)&&ef.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let a=this.items.findIndex(o=>r(n,o)<0);a===-1?this.items.push(n):this.items.splice(a,0,n)}else this.items.push(n)}delete(e){
let t=it(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=it(this.items,e)?.value;return(!t&&oe.isScalar(i)?i.value:i)??void 0}has(e){return!!it(this.items,
e)}set(e,t){this.add(new Zt.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)zc.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)
return JSON.stringify(this);for(let i of this.items)if(!oe.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),Xc.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};rn.YAMLMap=nn;rn.findPair=
it});var Ee=y(ra=>{"use strict";var tf=E(),ia=le(),sf={collection:"map",default:!0,nodeClass:ia.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return tf.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>ia.YAMLMap.from(s,e,t)};ra.map=sf});var ce=y(aa=>{"use strict";var nf=Xe(),rf=sn(),af=jt(),ts=E(),of=P(),lf=se(),an=class extends af.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(ts.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=es(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=es(e);if(typeof n!="number")return;let i=this.items[n];return!t&&ts.isScalar(
i)?i.value:i}has(e){let t=es(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=es(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];ts.isScalar(
i)&&of.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(lf.toJS(r,String(i++),t));return n}toString(e,t,n){return e?rf.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let a=0;for(let o of t){if(typeof i=="function"){let l=t instanceof Set?o:String(a++);o=i.call(t,l,o)}r.items.push(nf.createNode(o,void 0,n))}}return r}};function es(s){
let e=ts.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}aa.YAMLSeq=an});var Le=y(la=>{"use strict";var cf=E(),oa=ce(),ff={collection:"seq",default:!0,nodeClass:oa.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return cf.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>oa.YAMLSeq.from(s,e,t)};la.seq=ff});var rt=y(ca=>{"use strict";var uf=tt(),pf={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),uf.stringifyString(
s,e,t,n)}};ca.string=pf});var ss=y(pa=>{"use strict";var fa=P(),ua={identify:s=>s==null,createNode:()=>new fa.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new fa.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&ua.test.test(s)?s:e.options.nullStr};pa.nullTag=ua});var on=y(ma=>{"use strict";var hf=P(),ha={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new hf.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&ha.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};ma.boolTag=ha});var Pe=y(da=>{"use strict";function mf({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let a=r.indexOf(".");a<0&&(a=r.length,r+=".");let o=e-
(r.length-a-1);for(;o-- >0;)r+="0"}return r}da.stringifyNumber=mf});var cn=y(ns=>{"use strict";var df=P(),ln=Pe(),gf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ln.stringifyNumber},yf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():ln.stringifyNumber(s)}},bf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new df.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:ln.stringifyNumber};ns.float=bf;ns.floatExp=yf;ns.floatNaN=
gf});var un=y(rs=>{"use strict";var ga=Pe(),is=s=>typeof s=="bigint"||Number.isInteger(s),fn=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function ya(s,e,t){let{value:n}=s;return is(n)&&
n>=0?t+n.toString(e):ga.stringifyNumber(s)}var Sf={identify:s=>is(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>fn(s,2,8,t),stringify:s=>ya(s,8,"0o")},
wf={identify:is,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>fn(s,0,10,t),stringify:ga.stringifyNumber},vf={identify:s=>is(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>fn(s,2,16,t),stringify:s=>ya(s,16,"0x")};rs.int=wf;rs.intHex=vf;rs.intOct=Sf});var Sa=y(ba=>{"use strict";var kf=Ee(),Tf=ss(),Af=Le(),Nf=rt(),Of=on(),pn=cn(),hn=un(),qf=[kf.map,Af.seq,Nf.string,Tf.nullTag,Of.boolTag,hn.intOct,hn.int,hn.intHex,pn.floatNaN,pn.floatExp,pn.float];ba.
schema=qf});var ka=y(va=>{"use strict";var Ef=P(),Lf=Ee(),Pf=Le();function wa(s){return typeof s=="bigint"||Number.isInteger(s)}var as=({value:s})=>JSON.stringify(s),Cf=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:as},{identify:s=>s==null,createNode:()=>new Ef.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:as},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:as},{identify:wa,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>wa(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:as}],If={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},Mf=[Lf.map,Pf.seq].concat(Cf,If);va.schema=Mf});var dn=y(Ta=>{"use strict";var at=Tt("buffer"),mn=P(),$f=tt(),xf={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof at.Buffer=="function")return at.Buffer.
from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let a=t,o;if(typeof at.Buffer=="function")o=a instanceof at.Buffer?
a.toString("base64"):at.Buffer.from(a.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<a.length;++c)l+=String.fromCharCode(a[c]);o=btoa(l)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=mn.Scalar.BLOCK_LITERAL),e!==mn.Scalar.QUOTE_DOUBLE){let l=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),c=Math.ceil(o.length/l),p=new Array(c);for(let f=0,u=0;f<c;++f,u+=l)p[f]=o.substr(u,l);o=p.join(e===mn.Scalar.BLOCK_LITERAL?`
`:" ")}return $f.stringifyString({comment:s,type:e,value:o},n,i,r)}};Ta.binary=xf});var cs=y(ls=>{"use strict";var os=E(),gn=ae(),Df=P(),_f=ce();function Aa(s,e){if(os.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!os.isPair(n)){if(os.isMap(n)){n.items.length>1&&e("E\
ach pair must have its own sequence indicator");let i=n.items[0]||new gn.Pair(new Df.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=os.isPair(n)?n:new gn.Pair(n)}}else e("Expected a sequence for this tag");return s}function Na(s,e,t){let{replacer:n}=t,i=new _f.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let a of e){typeof n=="function"&&(a=n.call(e,String(r++),a));let o,l;if(Array.isArray(a))if(a.length===2)o=a[0],l=a[1];else throw new TypeError(
`Expected [key, value] tuple: ${a}`);else if(a&&a instanceof Object){let c=Object.keys(a);if(c.length===1)o=c[0],l=a[o];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
o=a;i.items.push(gn.createPair(o,l,t))}return i}var jf={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Aa,createNode:Na};ls.createPairs=Na;ls.pairs=jf;ls.resolvePairs=Aa});var Sn=y(bn=>{"use strict";var Oa=E(),yn=se(),ot=le(),Bf=ce(),qa=cs(),de=class s extends Bf.YAMLSeq{constructor(){super(),this.add=ot.YAMLMap.prototype.add.bind(this),this.delete=ot.YAMLMap.prototype.
delete.bind(this),this.get=ot.YAMLMap.prototype.get.bind(this),this.has=ot.YAMLMap.prototype.has.bind(this),this.set=ot.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(
e);let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,a;if(Oa.isPair(i)?(r=yn.toJS(i.key,"",t),a=yn.toJS(i.value,r,t)):r=yn.toJS(i,"",t),n.has(r))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(r,a)}return n}static from(e,t,n){let i=qa.createPairs(e,t,n),r=new this;return r.items=i.items,r}};de.tag="tag:yaml.org,2002:omap";var Rf={collection:"seq",identify:s=>s instanceof
Map,nodeClass:de,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=qa.resolvePairs(s,e),n=[];for(let{key:i}of t.items)Oa.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new de,t)},createNode:(s,e,t)=>de.from(s,e,t)};bn.YAMLOMap=de;bn.omap=Rf});var Ia=y(wn=>{"use strict";var Ea=P();function La({value:s,source:e},t){return e&&(s?Pa:Ca).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var Pa={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Ea.Scalar(!0),stringify:La},Ca={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new Ea.Scalar(!1),stringify:La};wn.falseTag=Ca;wn.trueTag=Pa});var Ma=y(fs=>{"use strict";var Ff=P(),vn=Pe(),Kf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:vn.stringifyNumber},Uf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():vn.stringifyNumber(s)}},Yf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new Ff.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:vn.stringifyNumber};fs.float=Yf;fs.floatExp=Uf;fs.floatNaN=Kf});var xa=y(ct=>{"use strict";var $a=Pe(),lt=s=>typeof s=="bigint"||Number.isInteger(s);function us(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let a=BigInt(s);return i==="-"?BigInt(-1)*a:a}let r=parseInt(s,t);return i==="-"?-1*r:r}function kn(s,e,t){let{value:n}=s;if(lt(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return $a.stringifyNumber(s)}var Vf={identify:lt,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>us(s,2,2,t),stringify:s=>kn(
s,2,"0b")},Jf={identify:lt,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>us(s,1,8,t),stringify:s=>kn(s,8,"0")},Hf={identify:lt,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>us(s,0,10,t),stringify:$a.stringifyNumber},Wf={identify:lt,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>us(
s,2,16,t),stringify:s=>kn(s,16,"0x")};ct.int=Hf;ct.intBin=Vf;ct.intHex=Wf;ct.intOct=Jf});var An=y(Tn=>{"use strict";var ms=E(),ps=ae(),hs=le(),ge=class s extends hs.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;ms.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new ps.Pair(e.key,null):t=new ps.Pair(e,null),hs.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=hs.findPair(this.items,e);return!t&&ms.isPair(n)?ms.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=hs.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new ps.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let a of t)
typeof i=="function"&&(a=i.call(t,a,a)),r.items.push(ps.createPair(a,null,n));return r}};ge.tag="tag:yaml.org,2002:set";var Gf={collection:"map",identify:s=>s instanceof Set,nodeClass:ge,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>ge.from(s,e,t),resolve(s,e){if(ms.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new ge,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};Tn.YAMLSet=ge;Tn.set=Gf});var On=y(ds=>{"use strict";var Qf=Pe();function Nn(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=a=>e?BigInt(a):Number(a),r=n.replace(/_/g,"").split(":").reduce((a,o)=>a*i(60)+i(o),i(0));return t===
"-"?i(-1)*r:r}function Da(s){let{value:e}=s,t=a=>a;if(typeof e=="bigint")t=a=>BigInt(a);else if(isNaN(e)||!isFinite(e))return Qf.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(a=>String(a).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Xf={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>Nn(s,t),stringify:Da},zf={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>Nn(s,!1),stringify:Da},_a={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
_a.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,a,o]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,n-1,i,r||0,a||0,o||0,l),p=e[8];
if(p&&p!=="Z"){let f=Nn(p,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};ds.floatTime=zf;ds.intTime=Xf;ds.timestamp=
_a});var Ra=y(Ba=>{"use strict";var Zf=Ee(),eu=ss(),tu=Le(),su=rt(),nu=dn(),ja=Ia(),qn=Ma(),gs=xa(),iu=Wt(),ru=Sn(),au=cs(),ou=An(),En=On(),lu=[Zf.map,tu.seq,su.string,eu.nullTag,ja.trueTag,ja.falseTag,gs.
intBin,gs.intOct,gs.int,gs.intHex,qn.floatNaN,qn.floatExp,qn.float,nu.binary,iu.merge,ru.omap,au.pairs,ou.set,En.intTime,En.floatTime,En.timestamp];Ba.schema=lu});var Qa=y(Cn=>{"use strict";var Ya=Ee(),cu=ss(),Va=Le(),fu=rt(),uu=on(),Ln=cn(),Pn=un(),pu=Sa(),hu=ka(),Ja=dn(),ft=Wt(),Ha=Sn(),Wa=cs(),Fa=Ra(),Ga=An(),ys=On(),Ka=new Map([["core",pu.schema],["failsafe",
[Ya.map,Va.seq,fu.string]],["json",hu.schema],["yaml11",Fa.schema],["yaml-1.1",Fa.schema]]),Ua={binary:Ja.binary,bool:uu.boolTag,float:Ln.float,floatExp:Ln.floatExp,floatNaN:Ln.floatNaN,floatTime:ys.floatTime,
int:Pn.int,intHex:Pn.intHex,intOct:Pn.intOct,intTime:ys.intTime,map:Ya.map,merge:ft.merge,null:cu.nullTag,omap:Ha.omap,pairs:Wa.pairs,seq:Va.seq,set:Ga.set,timestamp:ys.timestamp},mu={"tag:yaml.org,20\
02:binary":Ja.binary,"tag:yaml.org,2002:merge":ft.merge,"tag:yaml.org,2002:omap":Ha.omap,"tag:yaml.org,2002:pairs":Wa.pairs,"tag:yaml.org,2002:set":Ga.set,"tag:yaml.org,2002:timestamp":ys.timestamp};function du(s,e,t){
let n=Ka.get(e);if(n&&!s)return t&&!n.includes(ft.merge)?n.concat(ft.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(Ka.keys()).filter(a=>a!=="yaml11").map(a=>JSON.stringify(
a)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(ft.merge)),i.reduce((r,a)=>{let o=typeof a=="string"?Ua[a]:a;if(!o){let l=JSON.stringify(a),c=Object.keys(Ua).map(p=>JSON.stringify(p)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(o)||r.push(o),r},[])}Cn.coreKnownTags=mu;Cn.getTags=du});var $n=y(Xa=>{"use strict";var In=E(),gu=Ee(),yu=Le(),bu=rt(),bs=Qa(),Su=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,Mn=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:a,
toStringDefaults:o}){this.compat=Array.isArray(e)?bs.getTags(e,"compat"):e?bs.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?bs.coreKnownTags:{},this.tags=bs.getTags(t,this.
name,n),this.toStringOptions=o??null,Object.defineProperty(this,In.MAP,{value:gu.map}),Object.defineProperty(this,In.SCALAR,{value:bu.string}),Object.defineProperty(this,In.SEQ,{value:yu.seq}),this.sortMapEntries=
typeof a=="function"?a:a===!0?Su:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};Xa.Schema=Mn});var Za=y(za=>{"use strict";var wu=E(),xn=st(),ut=ze();function vu(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=xn.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift(ut.indentComment(l,""))}let a=!1,
o=null;if(s.contents){if(wu.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let p=r(s.contents.commentBefore);t.push(ut.indentComment(p,""))}i.forceBlockIndent=!!s.
comment,o=s.contents.comment}let l=o?void 0:()=>a=!0,c=xn.stringify(s.contents,i,()=>o=null,l);o&&(c+=ut.lineComment(c,"",r(o))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(xn.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push(ut.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&a&&(l=l.replace(/^\n+/,"")),l&&((!a||o)&&t[t.length-1]!==""&&t.push(""),t.push(ut.indentComment(
r(l),"")))}return t.join(`
`)+`
`}za.stringifyDocument=vu});var pt=y(eo=>{"use strict";var ku=Qe(),Ce=jt(),Y=E(),Tu=ae(),Au=se(),Nu=$n(),Ou=Za(),Dn=$t(),qu=Bs(),Eu=Xe(),_n=js(),jn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,Y.NODE_TYPE,{value:Y.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:a}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(a=this.directives.yaml.version)):this.directives=new _n.Directives({version:a}),this.setSchema(a,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[Y.NODE_TYPE]:{value:Y.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=Y.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){Ie(this.contents)&&this.contents.add(e)}addIn(e,t){Ie(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=Dn.anchorNames(this);e.anchor=!t||n.has(t)?Dn.findNewAnchor(
t||"a",n):t}return new ku.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let d=w=>typeof w=="number"||w instanceof String||w instanceof
Number,b=t.filter(d).map(String);b.length>0&&(t=t.concat(b)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:a,flow:o,keepUndefined:l,onTagObj:c,tag:p}=n??{},{onAnchor:f,
setAnchors:u,sourceObjects:m}=Dn.createNodeAnchors(this,a||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:f,onTagObj:c,replacer:i,schema:this.schema,sourceObjects:m},h=Eu.createNode(
e,p,g);return o&&Y.isCollection(h)&&(h.flow=!0),u(),h}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new Tu.Pair(i,r)}delete(e){return Ie(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Ce.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):Ie(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return Y.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Ce.isEmptyPath(e)?!t&&Y.isScalar(this.contents)?this.contents.value:this.contents:Y.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return Y.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Ce.isEmptyPath(e)?this.contents!==void 0:Y.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Ce.collectionFromPath(
this.schema,[e],t):Ie(this.contents)&&this.contents.set(e,t)}setIn(e,t){Ce.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Ce.collectionFromPath(this.schema,Array.from(e),t):Ie(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new _n.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new _n.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new Nu.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:a}={}){let o={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},l=Au.toJS(this.contents,t??"",o);if(typeof r==
"function")for(let{count:c,res:p}of o.anchors.values())r(p,c);return typeof a=="function"?qu.applyReviver(a,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return Ou.stringifyDocument(this,e)}};function Ie(s){if(Y.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}eo.Document=jn});var dt=y(mt=>{"use strict";var ht=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},Bn=class extends ht{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},Rn=class extends ht{constructor(e,t,n){super("YAMLWarning",e,t,n)}},Lu=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(o=>e.linePos(o));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,a=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&a.length>80){let o=Math.min(r-39,a.length-79);a="\u2026"+a.substring(o),r-=o-1}if(a.length>80&&
(a=a.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(a.substring(0,r))){let o=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);o.length>80&&(o=o.substring(0,79)+`\u2026
`),a=o+a}if(/[^ ]/.test(a)){let o=1,l=t.linePos[1];l?.line===n&&l.col>i&&(o=Math.max(1,Math.min(l.col-i,80-r)));let c=" ".repeat(r)+"^".repeat(o);t.message+=`:

${a}
${c}
`}};mt.YAMLError=ht;mt.YAMLParseError=Bn;mt.YAMLWarning=Rn;mt.prettifyError=Lu});var gt=y(to=>{"use strict";function Pu(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:a,startOnNewline:o}){let l=!1,c=o,p=o,f="",u="",m=!1,g=!1,h=null,d=null,b=null,w=null,k=null,v=null,
T=null;for(let S of s)switch(g&&(S.type!=="space"&&S.type!=="newline"&&S.type!=="comma"&&r(S.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),h&&(c&&
S.type!=="comment"&&S.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),S.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&S.source.includes("	")&&
(h=S),p=!0;break;case"comment":{p||r(S,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let I=S.source.substring(1)||" ";f?f+=u+I:f=I,u="",c=!1;break}case"newli\
ne":c?f?f+=S.source:(!v||t!=="seq-item-ind")&&(l=!0):u+=S.source,c=!0,m=!0,(d||b)&&(w=S),p=!0;break;case"anchor":d&&r(S,"MULTIPLE_ANCHORS","A node can have at most one anchor"),S.source.endsWith(":")&&
r(S.offset+S.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=S,T??(T=S.offset),c=!1,p=!1,g=!0;break;case"tag":{b&&r(S,"MULTIPLE_TAGS","A node can have at most one tag"),b=S,T??(T=S.
offset),c=!1,p=!1,g=!0;break}case t:(d||b)&&r(S,"BAD_PROP_ORDER",`Anchors and tags must be after the ${S.source} indicator`),v&&r(S,"UNEXPECTED_TOKEN",`Unexpected ${S.source} in ${e??"collection"}`),v=
S,c=t==="seq-item-ind"||t==="explicit-key-ind",p=!1;break;case"comma":if(e){k&&r(S,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),k=S,c=!1,p=!1;break}default:r(S,"UNEXPECTED_TOKEN",`Unexpected ${S.type} t\
oken`),c=!1,p=!1}let A=s[s.length-1],O=A?A.offset+A.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(c&&h.indent<=a||n?.type==="block-map"||n?.type==="block-seq")&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,
found:v,spaceBefore:l,comment:f,hasNewline:m,anchor:d,tag:b,newlineAfterProp:w,end:O,start:T??O}}to.resolveProps=Pu});var Ss=y(so=>{"use strict";function Fn(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(Fn(e.key)||Fn(e.value))return!0}return!1;default:return!0}}so.containsNewline=Fn});var Kn=y(no=>{"use strict";var Cu=Ss();function Iu(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&Cu.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}no.flowIndentCheck=Iu});var Un=y(ro=>{"use strict";var io=E();function Mu(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,a)=>r===a||io.isScalar(r)&&io.isScalar(a)&&r.value===a.value;return e.
some(r=>i(r.key,t))}ro.mapIncludes=Mu});var uo=y(fo=>{"use strict";var ao=ae(),$u=le(),oo=gt(),xu=Ss(),lo=Kn(),Du=Un(),co="All mapping items must start at the same column";function _u({composeNode:s,composeEmptyNode:e},t,n,i,r){let a=r?.nodeClass??
$u.YAMLMap,o=new a(t.schema);t.atRoot&&(t.atRoot=!1);let l=n.offset,c=null;for(let p of n.items){let{start:f,key:u,sep:m,value:g}=p,h=oo.resolveProps(f,{indicator:"explicit-key-ind",next:u??m?.[0],offset:l,
onError:i,parentIndent:n.indent,startOnNewline:!0}),d=!h.found;if(d){if(u&&(u.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in u&&u.
indent!==n.indent&&i(l,"BAD_INDENT",co)),!h.anchor&&!h.tag&&!m){c=h.end,h.comment&&(o.comment?o.comment+=`
`+h.comment:o.comment=h.comment);continue}(h.newlineAfterProp||xu.containsNewline(u))&&i(u??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==n.
indent&&i(l,"BAD_INDENT",co);t.atKey=!0;let b=h.end,w=u?s(t,u,h,i):e(t,b,f,null,h,i);t.schema.compat&&lo.flowIndentCheck(n.indent,u,i),t.atKey=!1,Du.mapIncludes(t,o.items,w)&&i(b,"DUPLICATE_KEY","Map \
keys must be unique");let k=oo.resolveProps(m??[],{indicator:"map-value-ind",next:g,offset:w.range[2],onError:i,parentIndent:n.indent,startOnNewline:!u||u.type==="block-scalar"});if(l=k.end,k.found){d&&
(g?.type==="block-map"&&!k.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&h.start<k.found.offset-1024&&i(w.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let v=g?s(t,g,k,i):e(t,l,m,null,k,i);t.schema.compat&&lo.flowIndentCheck(n.indent,g,i),l=v.range[2];let T=new ao.
Pair(w,v);t.options.keepSourceTokens&&(T.srcToken=p),o.items.push(T)}else{d&&i(w.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),k.comment&&(w.comment?w.comment+=`
`+k.comment:w.comment=k.comment);let v=new ao.Pair(w);t.options.keepSourceTokens&&(v.srcToken=p),o.items.push(v)}}return c&&c<l&&i(c,"IMPOSSIBLE","Map comment with trailing content"),o.range=[n.offset,
l,c??l],o}fo.resolveBlockMap=_u});var ho=y(po=>{"use strict";var ju=ce(),Bu=gt(),Ru=Kn();function Fu({composeNode:s,composeEmptyNode:e},t,n,i,r){let a=r?.nodeClass??ju.YAMLSeq,o=new a(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=n.offset,c=null;for(let{start:p,value:f}of n.items){let u=Bu.resolveProps(p,{indicator:"seq-item-ind",next:f,offset:l,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!u.found)if(u.anchor||
u.tag||f)f?.type==="block-seq"?i(u.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{c=u.end,u.comment&&(o.comment=u.comment);
continue}let m=f?s(t,f,u,i):e(t,u.end,p,null,u,i);t.schema.compat&&Ru.flowIndentCheck(n.indent,f,i),l=m.range[2],o.items.push(m)}return o.range=[n.offset,l,c??l],o}po.resolveBlockSeq=Fu});var Me=y(mo=>{"use strict";function Ku(s,e,t,n){let i="";if(s){let r=!1,a="";for(let o of s){let{source:l,type:c}=o;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&n(o,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let p=l.substring(1)||" ";i?i+=a+p:i=p,a="";break}case"newline":i&&(a+=l),r=!0;break;default:n(o,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:i,offset:e}}mo.resolveEnd=Ku});var So=y(bo=>{"use strict";var Uu=E(),Yu=ae(),go=le(),Vu=ce(),Ju=Me(),yo=gt(),Hu=Ss(),Wu=Un(),Yn="Block collections are not allowed within flow collections",Vn=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function Gu({composeNode:s,composeEmptyNode:e},t,n,i,r){let a=n.start.source==="{",o=a?"flow map":"flow sequence",l=r?.nodeClass??(a?go.YAMLMap:Vu.YAMLSeq),c=new l(t.schema);c.flow=!0;let p=t.
atRoot;p&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let f=n.offset+n.start.source.length;for(let d=0;d<n.items.length;++d){let b=n.items[d],{start:w,key:k,sep:v,value:T}=b,A=yo.resolveProps(w,{flow:o,indicator:"\
explicit-key-ind",next:k??v?.[0],offset:f,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!A.found){if(!A.anchor&&!A.tag&&!v&&!T){d===0&&A.comma?i(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${o}`):
d<n.items.length-1&&i(A.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${o}`),A.comment&&(c.comment?c.comment+=`
`+A.comment:c.comment=A.comment),f=A.end;continue}!a&&t.options.strict&&Hu.containsNewline(k)&&i(k,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(d===0)
A.comma&&i(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${o}`);else if(A.comma||i(A.start,"MISSING_CHAR",`Missing , between ${o} items`),A.comment){let O="";e:for(let S of w)switch(S.type){case"comma":case"\
space":break;case"comment":O=S.source.substring(1);break e;default:break e}if(O){let S=c.items[c.items.length-1];Uu.isPair(S)&&(S=S.value??S.key),S.comment?S.comment+=`
`+O:S.comment=O,A.comment=A.comment.substring(O.length+1)}}if(!a&&!v&&!A.found){let O=T?s(t,T,A,i):e(t,A.end,v,null,A,i);c.items.push(O),f=O.range[2],Vn(T)&&i(O.range,"BLOCK_IN_FLOW",Yn)}else{t.atKey=
!0;let O=A.end,S=k?s(t,k,A,i):e(t,O,w,null,A,i);Vn(k)&&i(S.range,"BLOCK_IN_FLOW",Yn),t.atKey=!1;let I=yo.resolveProps(v??[],{flow:o,indicator:"map-value-ind",next:T,offset:S.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(I.found){if(!a&&!A.found&&t.options.strict){if(v)for(let M of v){if(M===I.found)break;if(M.type==="newline"){i(M,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}A.start<I.found.offset-1024&&i(I.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
T&&("source"in T&&T.source?.[0]===":"?i(T,"MISSING_CHAR",`Missing space after : in ${o}`):i(I.start,"MISSING_CHAR",`Missing , or : between ${o} items`));let z=T?s(t,T,I,i):I.found?e(t,I.end,v,null,I,i):
null;z?Vn(T)&&i(z.range,"BLOCK_IN_FLOW",Yn):I.comment&&(S.comment?S.comment+=`
`+I.comment:S.comment=I.comment);let we=new Yu.Pair(S,z);if(t.options.keepSourceTokens&&(we.srcToken=b),a){let M=c;Wu.mapIncludes(t,M.items,S)&&i(O,"DUPLICATE_KEY","Map keys must be unique"),M.items.push(
we)}else{let M=new go.YAMLMap(t.schema);M.flow=!0,M.items.push(we);let Oi=(z??S).range;M.range=[S.range[0],Oi[1],Oi[2]],c.items.push(M)}f=z?z.range[2]:I.end}}let u=a?"}":"]",[m,...g]=n.end,h=f;if(m?.source===
u)h=m.offset+m.source.length;else{let d=o[0].toUpperCase()+o.substring(1),b=p?`${d} must end with a ${u}`:`${d} in block collection must be sufficiently indented and end with a ${u}`;i(f,p?"MISSING_CH\
AR":"BAD_INDENT",b),m&&m.source.length!==1&&g.unshift(m)}if(g.length>0){let d=Ju.resolveEnd(g,h,t.options.strict,i);d.comment&&(c.comment?c.comment+=`
`+d.comment:c.comment=d.comment),c.range=[n.offset,h,d.offset]}else c.range=[n.offset,h,h];return c}bo.resolveFlowCollection=Gu});var vo=y(wo=>{"use strict";var Qu=E(),Xu=P(),zu=le(),Zu=ce(),ep=uo(),tp=ho(),sp=So();function Jn(s,e,t,n,i,r){let a=t.type==="block-map"?ep.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?tp.resolveBlockSeq(
s,e,t,n,r):sp.resolveFlowCollection(s,e,t,n,r),o=a.constructor;return i==="!"||i===o.tagName?(a.tag=o.tagName,a):(i&&(a.tag=i),a)}function np(s,e,t,n,i){let r=n.tag,a=r?e.directives.tagName(r.source,u=>i(
r,"TAG_RESOLVE_FAILED",u)):null;if(t.type==="block-seq"){let{anchor:u,newlineAfterProp:m}=n,g=u&&r?u.offset>r.offset?u:r:u??r;g&&(!m||m.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let o=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!a||a==="!"||a===zu.YAMLMap.tagName&&o==="map"||a===Zu.YAMLSeq.tagName&&o==="seq")
return Jn(s,e,t,i,a);let l=e.schema.tags.find(u=>u.tag===a&&u.collection===o);if(!l){let u=e.schema.knownTags[a];if(u?.collection===o)e.schema.tags.push(Object.assign({},u,{default:!1})),l=u;else return u?
i(r,"BAD_COLLECTION_TYPE",`${u.tag} used for ${o} collection, but expects ${u.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${a}`,!0),Jn(s,e,t,i,a)}let c=Jn(s,e,t,i,a,l),p=l.resolve?.(
c,u=>i(r,"TAG_RESOLVE_FAILED",u),e.options)??c,f=Qu.isNode(p)?p:new Xu.Scalar(p);return f.range=c.range,f.tag=a,l?.format&&(f.format=l.format),f}wo.composeCollection=np});var Wn=y(ko=>{"use strict";var Hn=P();function ip(s,e,t){let n=e.offset,i=rp(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?Hn.Scalar.BLOCK_FOLDED:Hn.
Scalar.BLOCK_LITERAL,a=e.source?ap(e.source):[],o=a.length;for(let h=a.length-1;h>=0;--h){let d=a[h][1];if(d===""||d==="\r")o=h;else break}if(o===0){let h=i.chomp==="+"&&a.length>0?`
`.repeat(Math.max(1,a.length-1)):"",d=n+i.length;return e.source&&(d+=e.source.length),{value:h,type:r,comment:i.comment,range:[n,d,d]}}let l=e.indent+i.indent,c=e.offset+i.length,p=0;for(let h=0;h<o;++h){
let[d,b]=a[h];if(b===""||b==="\r")i.indent===0&&d.length>l&&(l=d.length);else{d.length<l&&t(c+d.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(l=d.length),p=h,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=d.length+b.length+1}for(let h=a.length-1;h>=o;--h)a[h][0].
length>l&&(o=h+1);let f="",u="",m=!1;for(let h=0;h<p;++h)f+=a[h][0].slice(l)+`
`;for(let h=p;h<o;++h){let[d,b]=a[h];c+=d.length+b.length+1;let w=b[b.length-1]==="\r";if(w&&(b=b.slice(0,-1)),b&&d.length<l){let v=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(c-b.length-(w?2:1),"BAD_INDENT",v),d=""}r===Hn.Scalar.BLOCK_LITERAL?(f+=u+d.slice(l)+b,u=`
`):d.length>l||b[0]==="	"?(u===" "?u=`
`:!m&&u===`
`&&(u=`

`),f+=u+d.slice(l)+b,u=`
`,m=!0):b===""?u===`
`?f+=`
`:u=`
`:(f+=u+b,u=" ",m=!1)}switch(i.chomp){case"-":break;case"+":for(let h=o;h<a.length;++h)f+=`
`+a[h][0].slice(l);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let g=n+i.length+e.source.length;return{value:f,type:r,comment:i.comment,range:[n,g,g]}}function rp({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],a=0,o="",l=-1;for(let u=1;u<i.length;++u){let m=i[u];if(!o&&(m==="-"||m==="+"))o=m;else{let g=Number(m);!a&&g?a=g:l===-1&&(l=s+u)}}l!==-1&&n(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let c=!1,p="",f=i.length;for(let u=1;u<e.length;++u){let m=e[u];switch(m.type){case"space":c=!0;case"newline":f+=m.source.length;
break;case"comment":t&&!c&&n(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=m.source.length,p=m.source.substring(1);break;case"error":n(m,"UNEXPECTED_TOK\
EN",m.message),f+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;n(m,"UNEXPECTED_TOKEN",g);let h=m.source;h&&typeof h=="string"&&(f+=h.length)}}}return{mode:r,
indent:a,chomp:o,comment:p,length:f}}function ap(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let a=1;a<e.length;a+=2)r.push([e[a],e[a+1]]);return r}
ko.resolveBlockScalar=ip});var Qn=y(Ao=>{"use strict";var Gn=P(),op=Me();function lp(s,e,t){let{offset:n,type:i,source:r,end:a}=s,o,l,c=(u,m,g)=>t(n+u,m,g);switch(i){case"scalar":o=Gn.Scalar.PLAIN,l=cp(r,c);break;case"single-qu\
oted-scalar":o=Gn.Scalar.QUOTE_SINGLE,l=fp(r,c);break;case"double-quoted-scalar":o=Gn.Scalar.QUOTE_DOUBLE,l=up(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let p=n+r.length,f=op.resolveEnd(a,p,e,t);return{value:l,type:o,comment:f.comment,range:[n,p,f.offset]}}function cp(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),To(s)}function fp(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),To(s.slice(1,-1)).replace(/''/g,"'")}function To(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),a=" ",o=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(i,"");c===""?a===`
`?r+=a:a=`
`:(r+=a+c,a=" "),o=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=o,t=l.exec(s),r+a+(t?.[1]??"")}function up(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:a}=pp(s,n);t+=r,n=a}else if(i==="\\"){let r=s[++n],a=hp[r];if(a)t+=a;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let o=r==="x"?2:r==="u"?4:8;t+=mp(s,n+1,o,e),n+=o}else{let o=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${o}`),t+=o}}else if(i===" "||i==="	"){let r=n,a=s[n+1];for(;a===" "||a==="	";)a=s[++n+1];a!==`
`&&!(a==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function pp(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var hp={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function mp(s,e,t,n){let i=s.substr(e,t),a=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(a)}catch{let o=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${o}`),o}}Ao.resolveFlowScalar=lp});var qo=y(Oo=>{"use strict";var ye=E(),No=P(),dp=Wn(),gp=Qn();function yp(s,e,t,n){let{value:i,type:r,comment:a,range:o}=e.type==="block-scalar"?dp.resolveBlockScalar(s,e,n):gp.resolveFlowScalar(e,s.options.
strict,n),l=t?s.directives.tagName(t.source,f=>n(t,"TAG_RESOLVE_FAILED",f)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[ye.SCALAR]:l?c=bp(s.schema,i,l,t,n):e.type==="scalar"?c=Sp(s,i,e,n):c=s.schema[ye.
SCALAR];let p;try{let f=c.resolve(i,u=>n(t??e,"TAG_RESOLVE_FAILED",u),s.options);p=ye.isScalar(f)?f:new No.Scalar(f)}catch(f){let u=f instanceof Error?f.message:String(f);n(t??e,"TAG_RESOLVE_FAILED",u),
p=new No.Scalar(i)}return p.range=o,p.source=i,r&&(p.type=r),l&&(p.tag=l),c.format&&(p.format=c.format),a&&(p.comment=a),p}function bp(s,e,t,n,i){if(t==="!")return s[ye.SCALAR];let r=[];for(let o of s.
tags)if(!o.collection&&o.tag===t)if(o.default&&o.test)r.push(o);else return o;for(let o of r)if(o.test?.test(e))return o;let a=s.knownTags[t];return a&&!a.collection?(s.tags.push(Object.assign({},a,{default:!1,
test:void 0})),a):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[ye.SCALAR])}function Sp({atKey:s,directives:e,schema:t},n,i,r){let a=t.tags.find(o=>(o.default===!0||s&&
o.default==="key")&&o.test?.test(n))||t[ye.SCALAR];if(t.compat){let o=t.compat.find(l=>l.default&&l.test?.test(n))??t[ye.SCALAR];if(a.tag!==o.tag){let l=e.tagString(a.tag),c=e.tagString(o.tag),p=`Valu\
e may be parsed as either ${l} or ${c}`;r(i,"TAG_RESOLVE_FAILED",p,!0)}}return a}Oo.composeScalar=yp});var Lo=y(Eo=>{"use strict";function wp(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}Eo.emptyScalarPosition=wp});var Io=y(zn=>{"use strict";var vp=Qe(),kp=E(),Tp=vo(),Po=qo(),Ap=Me(),Np=Lo(),Op={composeNode:Co,composeEmptyNode:Xn};function Co(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:a,anchor:o,tag:l}=t,c,p=!0;
switch(e.type){case"alias":c=qp(s,e,n),(o||l)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=Po.composeScalar(s,e,l,n),o&&(c.anchor=o.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Tp.composeCollection(Op,s,e,t,n),o&&(c.anchor=o.source.substring(
1))}catch(f){let u=f instanceof Error?f.message:String(f);n(e,"RESOURCE_EXHAUSTION",u)}break;default:{let f=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",f),p=
!1}}return c??(c=Xn(s,e.offset,void 0,null,t,n)),o&&c.anchor===""&&n(o,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!kp.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&n(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),a&&(e.type==="scalar"&&e.source===""?c.comment=a:c.commentBefore=a),s.options.keepSourceTokens&&
p&&(c.srcToken=e),c}function Xn(s,e,t,n,{spaceBefore:i,comment:r,anchor:a,tag:o,end:l},c){let p={type:"scalar",offset:Np.emptyScalarPosition(e,t,n),indent:-1,source:""},f=Po.composeScalar(s,p,o,c);return a&&
(f.anchor=a.source.substring(1),f.anchor===""&&c(a,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(f.spaceBefore=!0),r&&(f.comment=r,f.range[2]=l),f}function qp({options:s},{offset:e,source:t,end:n},i){
let r=new vp.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let a=e+t.length,
o=Ap.resolveEnd(n,a,s.strict,i);return r.range=[e,a,o.offset],o.comment&&(r.comment=o.comment),r}zn.composeEmptyNode=Xn;zn.composeNode=Co});var xo=y($o=>{"use strict";var Ep=pt(),Mo=Io(),Lp=Me(),Pp=gt();function Cp(s,e,{offset:t,start:n,value:i,end:r},a){let o=Object.assign({_directives:e},s),l=new Ep.Document(void 0,o),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},p=Pp.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:a,parentIndent:0,startOnNewline:!0});p.found&&(l.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!p.hasNewline&&a(p.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=i?Mo.composeNode(c,i,p,a):
Mo.composeEmptyNode(c,p.end,n,null,p,a);let f=l.contents.range[2],u=Lp.resolveEnd(r,f,!1,a);return u.comment&&(l.comment=u.comment),l.range=[t,f,u.offset],l}$o.composeDoc=Cp});var ei=y(jo=>{"use strict";var Ip=Tt("process"),Mp=js(),$p=pt(),yt=dt(),Do=E(),xp=xo(),Dp=Me();function bt(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function _o(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var Zn=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let a=bt(t);r?this.warnings.push(new yt.YAMLWarning(a,n,i)):this.errors.push(new yt.YAMLParseError(a,n,i))},this.directives=
new Mp.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=_o(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(Do.isCollection(r)&&!r.flow&&r.items.length>0){let a=r.items[0];Do.isPair(a)&&(a=a.key);let o=a.commentBefore;a.commentBefore=o?`${n}\

${o}`:n}else{let a=r.commentBefore;r.commentBefore=a?`${n}
${a}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:_o(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(Ip.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=bt(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=xp.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new yt.YAMLParseError(bt(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new yt.YAMLParseError(
bt(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=Dp.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new yt.YAMLParseError(bt(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new $p.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};jo.Composer=Zn});var Fo=y(ws=>{"use strict";var _p=Wn(),jp=Qn(),Bp=dt(),Bo=tt();function Rp(s,e=!0,t){if(s){let n=(i,r,a)=>{let o=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(o,r,a);else throw new Bp.YAMLParseError(
[o,o+1],r,a)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return jp.resolveFlowScalar(s,e,n);case"block-scalar":return _p.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function Fp(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:a="PLAIN"}=e,o=Bo.stringifyString({type:a,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(o[0]){case"|":case">":{let c=o.indexOf(`
`),p=o.substring(0,c),f=o.substring(c+1)+`
`,u=[{type:"block-scalar-header",offset:r,indent:n,source:p}];return Ro(u,l)||u.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:u,source:f}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:o,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:o,
end:l};default:return{type:"scalar",offset:r,indent:n,source:o,end:l}}}function Kp(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:a}=t,o="indent"in s?s.indent:null;if(n&&typeof o=="numb\
er"&&(o+=2),!a)switch(s.type){case"single-quoted-scalar":a="QUOTE_SINGLE";break;case"double-quoted-scalar":a="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");a=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:a="PLAIN"}let l=Bo.stringifyString({type:a,value:e},{implicitKey:i||o===null,indent:o!==
null&&o>0?" ".repeat(o):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":Up(s,l);break;case'"':ti(s,l,"double-quoted-scalar");break;case"'":ti(s,l,"single-quoted-scalar");
break;default:ti(s,l,"scalar")}}function Up(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,a="indent"in s?s.indent:-1,o=[
{type:"block-scalar-header",offset:r,indent:a,source:n}];Ro(o,"end"in s?s.end:void 0)||o.push({type:"newline",offset:-1,indent:a,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:a,props:o,source:i})}}function Ro(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function ti(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}ws.createScalarToken=Fp;ws.resolveAsScalar=Rp;ws.setScalarValue=Kp});var Uo=y(Ko=>{"use strict";var Yp=s=>"type"in s?ks(s):vs(s);function ks(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=ks(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=vs(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=vs(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=vs(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function vs({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
ks(e)),t)for(let r of t)i+=r.source;return n&&(i+=ks(n)),i}Ko.stringify=Yp});var Ho=y(Jo=>{"use strict";var si=Symbol("break visit"),Vp=Symbol("skip children"),Yo=Symbol("remove item");function be(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),Vo(Object.
freeze([]),s,e)}be.BREAK=si;be.SKIP=Vp;be.REMOVE=Yo;be.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};be.parentCollection=(s,e)=>{let t=be.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function Vo(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let a=0;a<r.items.length;++a){let o=Vo(Object.freeze(s.concat([[i,a]])),r.items[a],t);if(typeof o=="number")a=o-1;else{if(o===si)return si;o===Yo&&(r.
items.splice(a,1),a-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}Jo.visit=be});var Ts=y(B=>{"use strict";var ni=Fo(),Jp=Uo(),Hp=Ho(),ii="\uFEFF",ri="",ai="",oi="",Wp=s=>!!s&&"items"in s,Gp=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Qp(s){switch(s){case ii:return"<BOM>";case ri:return"<DOC>";case ai:return"<FLOW_END>";case oi:return"<SCALAR>";default:return JSON.stringify(s)}}function Xp(s){
switch(s){case ii:return"byte-order-mark";case ri:return"doc-mode";case ai:return"flow-error-end";case oi:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}B.createScalarToken=ni.createScalarToken;B.resolveAsScalar=ni.resolveAsScalar;
B.setScalarValue=ni.setScalarValue;B.stringify=Jp.stringify;B.visit=Hp.visit;B.BOM=ii;B.DOCUMENT=ri;B.FLOW_END=ai;B.SCALAR=oi;B.isCollection=Wp;B.isScalar=Gp;B.prettyToken=Qp;B.tokenType=Xp});var fi=y(Go=>{"use strict";var St=Ts();function J(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Wo=new Set("0123456789ABCDEFabcdef"),zp=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),As=new Set(",[]{}"),
Zp=new Set(` ,[]{}
\r	`),li=s=>!s||Zp.has(s),ci=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&J(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===St.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield St.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&J(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!J(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&J(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(li),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&J(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield St.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(li),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let a=this.charAt(1);if(this.flowKey||J(a)||a===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>J(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let a=this.buffer[r+1];if(!a&&!this.atEnd)return this.setNext("block-scalar");if(a===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,a=this.buffer[r];a==="\r"&&(a=this.buffer[--r]);let o=r;for(;a===" ";)a=this.buffer[--r];if(a===`
`&&r>=this.pos&&r+1+t>o)e=r;else break}while(!0);return yield St.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(J(r)||e&&As.has(r))break;t=n}else if(J(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&As.has(r))break;if(i===`
`){let a=this.continueScalar(n+1);if(a===-1)break;n=Math.max(n,a-2)}}else{if(e&&As.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield St.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(li),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(J(n)||t&&As.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!J(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(zp.has(t))t=this.buffer[++e];else if(t==="%"&&Wo.has(this.buffer[e+1])&&Wo.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};Go.Lexer=ci});var pi=y(Qo=>{"use strict";var ui=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};Qo.LineCounter=ui});var mi=y(tl=>{"use strict";var eh=Tt("process"),Xo=Ts(),th=fi();function fe(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function zo(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function el(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function Ns(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:
return[]}}function $e(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.
type==="space";);return s.splice(e,s.length)}function Os(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function Zo(s){if(s.start.type==="flow-seq-st\
art")for(let e of s.items)e.sep&&!e.value&&!fe(e.start,"explicit-key-ind")&&!fe(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,el(e.value)?e.value.end?Os(e.value.end,e.sep):e.value.end=e.
sep:Os(e.start,e.sep),delete e.sep)}var hi=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new th.
Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){if(this.source=e,eh.env.LOG_TOKENS&&
console.log("|",Xo.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=Xo.tokenType(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??
this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.peek(1);switch(t.type==="block-scala\
r"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&Zo(t),n.type){case"document":n.value=t;break;case"block-scalar":n.props.push(
t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{Object.assign(i,{key:t,sep:[]}),this.onKeyLine=
!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collection":{let i=n.items[n.items.length-1];!i||i.value?
n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&zo(i.start)===-1&&(t.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<
t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{zo(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=Ns(this.peek(2)),n=$e(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=[this.sourceToken];let r={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){Os(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let a=[];for(let o=0;o<t.sep.length;++o){let l=t.sep[o];switch(l.type){case"newline":a.push(o);break;case"\
space":break;case"comment":l.indent>e.indent&&(a.length=0);break;default:a.length=0}}a.length>=2&&(r=t.sep.splice(a[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(fe(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(el(t.key)&&!fe(t.sep,"newline")){let a=$e(t.start),o=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:a,key:o,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(fe(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let a=$e(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:a,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):fe(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let a=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:a,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(a):(Object.assign(t,{key:a,sep:[]}),this.onKeyLine=
!0);return}default:{let a=this.startBlockValue(e);if(a){if(a.type==="block-seq"){if(!t.explicitKey&&t.sep&&!fe(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(a);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){Os(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||fe(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=Ns(n),r=$e(i);Zo(e);let a=e.end.splice(1,e.end.length);a.push(this.sourceToken);let o={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:a}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=Ns(e),n=$e(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=Ns(e),n=$e(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};tl.Parser=hi});var al=y(vt=>{"use strict";var sl=ei(),sh=pt(),wt=dt(),nh=Xs(),ih=E(),rh=pi(),nl=mi();function il(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new rh.LineCounter||null,prettyErrors:e}}
function ah(s,e={}){let{lineCounter:t,prettyErrors:n}=il(e),i=new nl.Parser(t?.addNewLine),r=new sl.Composer(e),a=Array.from(r.compose(i.parse(s)));if(n&&t)for(let o of a)o.errors.forEach(wt.prettifyError(
s,t)),o.warnings.forEach(wt.prettifyError(s,t));return a.length>0?a:Object.assign([],{empty:!0},r.streamInfo())}function rl(s,e={}){let{lineCounter:t,prettyErrors:n}=il(e),i=new nl.Parser(t?.addNewLine),
r=new sl.Composer(e),a=null;for(let o of r.compose(i.parse(s),!0,s.length))if(!a)a=o;else if(a.options.logLevel!=="silent"){a.errors.push(new wt.YAMLParseError(o.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(a.errors.forEach(wt.prettifyError(s,t)),a.warnings.forEach(wt.prettifyError(s,t))),a}function oh(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=rl(s,t);if(!i)return null;if(i.warnings.forEach(r=>nh.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function lh(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return ih.isDocument(s)&&!n?s.toString(t):new sh.Document(
s,n,t).toString(t)}vt.parse=oh;vt.parseAllDocuments=ah;vt.parseDocument=rl;vt.stringify=lh});var gi=y(L=>{"use strict";var ch=ei(),fh=pt(),uh=$n(),di=dt(),ph=Qe(),ue=E(),hh=ae(),mh=P(),dh=le(),gh=ce(),yh=Ts(),bh=fi(),Sh=pi(),wh=mi(),qs=al(),ol=Je();L.Composer=ch.Composer;L.Document=fh.Document;
L.Schema=uh.Schema;L.YAMLError=di.YAMLError;L.YAMLParseError=di.YAMLParseError;L.YAMLWarning=di.YAMLWarning;L.Alias=ph.Alias;L.isAlias=ue.isAlias;L.isCollection=ue.isCollection;L.isDocument=ue.isDocument;
L.isMap=ue.isMap;L.isNode=ue.isNode;L.isPair=ue.isPair;L.isScalar=ue.isScalar;L.isSeq=ue.isSeq;L.Pair=hh.Pair;L.Scalar=mh.Scalar;L.YAMLMap=dh.YAMLMap;L.YAMLSeq=gh.YAMLSeq;L.CST=yh;L.Lexer=bh.Lexer;L.LineCounter=
Sh.LineCounter;L.Parser=wh.Parser;L.parse=qs.parse;L.parseAllDocuments=qs.parseAllDocuments;L.parseDocument=qs.parseDocument;L.stringify=qs.stringify;L.visit=ol.visit;L.visitAsync=ol.visitAsync});import{readFile as Kh,stat as Uh}from"node:fs/promises";import{dirname as Yh,resolve as Vh}from"node:path";var Is=s=>N(ee({minimum:0,description:s})),lr=(s,e)=>N(F({type:["string","integer"],minLength:1,minimum:1,description:s,examples:[e]})),Rl=_({file:D({minLength:1,description:"One hex hash a line, a CS\
V file with a column of them, or a `.npy` matrix.",examples:["known.txt"]}),hasher:N(D({description:"The hasher that made the list. Required if the spec has several.",examples:["pdq"]})),column:lr("Th\
e heading or number of the column of hashes, if more than one could be it.","hash"),"id-column":lr("The column by which reports name an entry. By default the one headed `id`.","case"),expect:N(_({"max\
-hit-rate":N(K("The share of the fixtures and extra images that match an entry.")),"max-hits":Is("The number of those images."),"max-duplicates":Is("The number of entries that equal an earlier one."),
"max-flat":Is("The number of entries with no detail, as blank pictures give.")},{minProperties:1,description:"Limits on the list's figures.",examples:[{"max-hit-rate":.001}]}))},{examples:[{file:"know\
n.txt"}]}),cr=F({type:"object",additionalProperties:Rl,minProperties:1,description:"Lists of hashes to look the fixtures and extra images up in, by name.",examples:[{known:{file:"known.txt",expect:{"m\
ax-hit-rate":.001}}}]});function fr(s,e,t){return Object.entries(e).map(([n,{file:i,hasher:r,column:a,"id-column":o,expect:l={}}])=>{let c=["databases",n];Ke(s,[...c,"hasher"],r,t),r===void 0&&t.length>
1&&s.report(c,`database ${q(n)} needs the "hasher" that made it. For example, hasher: ${t[0]}`,"key");let p=Hi(s,[...c,"expect"],l,Ui);return{name:n,path:i,hasher:r??t[0],column:a,idColumn:o,limits:p}})}
function nm(s,e,t){for(let{name:n,path:i}of t){let r=te(Lt(e,i),Z(i));r&&s.report(["databases",n,"file"],r)}s.throwIfReported()}var Ye=s=>N(K(s)),Ve=(s,e)=>N(ke(D({minLength:1}),{description:s,examples:[e]})),Ms=(s,e)=>N(D({minLength:1,description:s,examples:[e]})),Fl=_({hashers:N(Te),"min-recall":Ye("The share of labelled pai\
rs that match."),"min-average-precision":Ye("Micro-average precision."),"min-recall-at-precision":Ye("Recall at 90% precision."),"min-recall-at-rank-1":Ye("The share of labelled pairs that score above\
 every wrong answer to their query."),"max-false-match-rate":Ye("The share of the other pairs that match. By default the limit under `distinct`."),"max-false-matches":N(ee({minimum:0,description:"The \
number of those that match."}))},{minProperties:1}),ur=_({queries:Ve("The images to look up, named as `fixtures` are.","queries"),references:Ve("The images that the queries are looked up among.","refe\
rences"),"ground-truth":Ms("A CSV file with the columns query_id and reference_id.","ground_truth.csv"),clusters:Ve("Folders, each with the copies of one picture.","clusters/*"),images:Ve("Images whos\
e file names say which are copies of each other.","photos"),"group-pattern":Ms("A regular expression. Images whose names capture the same text are copies.","^(.+)_"),"query-pattern":Ms("A regular expr\
ession for the names of the queries. Without it all pairs count.","00$"),distractors:Ve("More images to search among, which are copies of nothing.","more-photos"),expect:N(ke(Fl,{description:"Limits o\
n each hasher's figures; a list, to give hashers their own.",examples:[{"min-recall":.8}]}))},{examples:[{clusters:"clusters/*"}]}),pr=F({type:"object",additionalProperties:ur,minProperties:1,description:"\
Real images whose copies are labelled, by name.",examples:[{reuploads:{clusters:"clusters/*"}}]}),Kl=[["queries","references","ground-truth"],["clusters"],["images","group-pattern","query-pattern"]];function hr(s,e,t,n){
return Object.entries(e).map(([i,r])=>{let a=["datasets",i];Ul(s,a,r);let o=Wi(s,[...a,"expect"],r.expect,{keys:Yi,known:t,example:"min-recall: 0.8"}),l="max-false-match-rate",c=t.filter(p=>!o.some(f=>f.
expect===l&&f.hashers.includes(p)));return n&&o.push({expect:l,limit:n.limit,line:s.lineOf(a),hashers:c}),{name:i,groundTruth:r["ground-truth"],limits:o}})}function Ul(s,e,t){let[n,...i]=Kl.filter(a=>a.
some(o=>o in t)),r=`dataset ${q(String(e[1]))}`;if(!n||i.length>0){s.report(e,`${r} takes the keys of one layout: "queries", "references" and "ground-truth"; or "clusters"; or "images" and "group-patt\
ern".`,"key");return}for(let a of n.filter(o=>o!=="query-pattern"&&!(o in t))){let{examples:o}=ur.properties[a];s.report(e,`${r} needs ${q(a)}. For example, ${a}: ${o[0]}`,"key")}for(let a of["group-p\
attern","query-pattern"]){let[o]=_i(()=>new RegExp(t[a]??""));o&&s.report([...e,a],`${o.message}. Write a JavaScript regular expression in single quotes.`)}}import{isDeepStrictEqual as _h}from"node:util";import{posix as Yl}from"node:path";var $s=["match","differ"],mr=["a","b","expect"],Vl=ve(D({minLength:1}),{minItems:2,maxItems:2,examples:[["a.jpg","b.jpg"]]}),dr=s=>N(ve(Vl,{minItems:1,description:s,examples:[[["a.jpg","b.jpg"]]]})),gr=_(
{match:dr("Pairs of files that must match, such as real re-uploads."),differ:dr("Pairs that must not, such as known collisions and look-alikes."),file:N(D({minLength:1,description:"A CSV file of more \
pairs, with the columns a, b and expect.",examples:["pairs.csv"]})),hashers:N(Te)},{minProperties:1,description:"Files that must or must not match.",examples:[{match:[["a.jpg","b.jpg"]]}]});function yr({
paths:s,expect:e,hashers:t}){let n=s.map(i=>Yl.join(i.normalize().replaceAll("\\","/"),".")).sort();return{digest:Ki(JSON.stringify([e,n])).slice(0,12),hashers:t}}function br(s,e,t,n){if(!t)return[];let i=Ot(
s,["pairs","hashers"],t.hashers,n),r=$s.flatMap(o=>(t[o]??[]).map((l,c)=>{let p=["pairs",o,c],f=u=>s.report(p,u);return{paths:l,expect:o,line:s.lineOf(p),report:f}}));r.length===0&&t.file===void 0&&s.
report(["pairs"],'no pair is listed. Add "match", "differ" or "file".');let a=t.file===void 0?[]:Jl(s,e,t.file);return[...r,...a].map(o=>({...o,hashers:i}))}function Jl(s,e,t){let n=["pairs","file"],i=p=>s.
refuse(n,p),r=Lt(e,t),a=te(r,Z(t));if(a)return i(a);let o=mr.map(p=>new RegExp(`^${p}$`,"i")),l=nr(sr(r),o);if(!l)return i(`${q(t)} has no header row. Save it as UTF-8 CSV with the columns ${mr.join("\
, ")}.`);if(l.fault)return i(`${q(t)}, ${l.fault}`);if(l.rows.length===0)return i(`${q(t)} lists no pair. Add rows below its header.`);let c=ir(s,n,t);return l.rows.flatMap(p=>{let f=d=>c(p,d),[u="",m="",
g=""]=l.columns.map(d=>p.cells[d]),h=$s.find(d=>d===g.toLowerCase());return u&&m&&h?[{paths:[u,m],expect:h,line:s.lineOf(n),report:f,fromFile:!0}]:(f(u&&m?_e`"expect" cannot be ${Ei(g)}. ${H(g,$s)}`:[
'it needs a path under both "a" and "b".']),[])})}var C=Ps(gi(),1);var yi=class extends Be{problems;constructor(e){let t=({file:i,line:r,column:a,parts:o})=>Pi(_e`${i}:${r}:${a}: ${o}`,qi),n=At(Ii(e,["line","column"]),i=>je(t(i)));super(Li(n.map(t),`
`)),this.problems=n.map(({parts:i,...r})=>({...r,message:je(i)}))}},R=s=>typeof s=="object"&&s!==null&&!Array.isArray(s),vh=1e4,kh={DUPLICATE_KEY:"Remove or rename one of the two.",TAB_AS_INDENT:"Inde\
nt with spaces.",TAG_RESOLVE_FAILED:'Put text that starts with "!" in quotes.',BAD_DQ_ESCAPE:"Write paths with forward slashes, or in single quotes.",MULTIPLE_DOCS:'Remove the "---" line.'};function Th(s){
return s.replace(/\r(?!\n)/g,`
`).replace(/(?<=^|[:,{[-])[ \u00a0]+/gm,e=>" ".repeat(e.length))}function xe(s,e){let t=new C.LineCounter,n={lineCounter:t,merge:!0,prettyErrors:!1,stringKeys:!0},i=C.parseDocument(Th(s),n),r=[],a=(f,u)=>{
let{line:m,col:g}=t.linePos(f);r.push({file:e,line:Math.max(1,m),column:Math.max(1,g),parts:_e`${u}`})},o=()=>{if(r.length>0)throw new yi(r)},[l]=[...i.errors,...i.warnings].sort((f,u)=>f.pos[0]-u.pos[0]);
if(l){let u=(/^```/m.test(s)?"Remove the lines that start with ```.":void 0)??kh[l.code]??"Check the indentation, brackets and quotes here.";a(l.pos[0],`not valid YAML: ${l.message.split(/[;\n]/)[0]}.\
 ${u}`)}C.visit(i,{Alias(f,u){u.resolve(i)||a(u.range[0],'no such anchor. Put text that starts with "*" in quotes.')}}),o();let c;try{c=JSON.parse(JSON.stringify(i.toJS({maxAliasCount:vh})??null))}catch(f){
a(0,`its aliases cannot be expanded (${Ci(f).split(`
`)[0]}). Write the values out.`)}o();let p=(f,u,m="value")=>(a(ll(i,f,m),u),[]);return{value:c,checksFiles:!0,lineOf:f=>t.linePos(ll(i,f,"key")).line,typedAt(f){let{node:u,found:m}=cl(i,f);return m&&C.isScalar(
u)?u.source:void 0},report:p,refuse:p,throwIfReported:o}}function ll(s,e,t){let{key:n,node:i,found:r}=cl(s,e),a=!C.isNode(i)||i.range[0]===i.range[1],o=t==="key"||!r||a?n??i:i;return C.isNode(o)?o.range[0]:
0}function cl(s,e){let t=r=>C.isAlias(r)?r.resolve(s):r,n=(r,a)=>{if(C.isSeq(r))return Number(a)in r.items?{node:t(r.items[Number(a)]),found:!0}:void 0;if(!C.isMap(r))return;let o=r.items.find(({key:c})=>C.isScalar(
c)&&c.source===String(a));if(o)return{key:o.key,node:t(o.value),found:!0};let l=t(r.items.find(({key:c})=>C.isScalar(c)&&c.source==="<<")?.value);return(C.isSeq(l)?l.items:[l]).map(c=>n(t(c),a)).find(
Boolean)},i={node:s.contents,found:!0};for(let r of e){let a=n(i.node,r);if(!a)return{...i,found:!1};i=a}return i}var bi=.02,fl=_({tolerance:K("How far a figure may fall below the baseline's.",{default:bi}),compatible:N(F({if:{type:"number"},then:{type:"number",minimum:0,maximum:1,examples:[.99]},else:{enum:["exa\
ct",!1]},description:"What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the r\
est."})),"max-slowdown":N(Fe({minimum:1,description:"How many times as long a hasher may take as the one that it is compared with.",examples:[1.2]})),against:N(F({type:"object",additionalProperties:{type:"\
string"},description:"Compares hashers of this spec with each other: each key is judged against the hasher that it names.",examples:[{v2:"v1"}]}))},{description:"How a run is compared with its baselin\
e.",examples:[{tolerance:bi}]});function ul(s,e,t){let n=e,i=R(n?.against)?Object.entries(n.against):[];for(let[r,a]of i){let o=["regression","against",r];Ke(s,o,r,t,"key"),Ke(s,o,a,t),r===a&&s.report(
o,`${q(r)} is compared with itself. Name another hasher.`)}return{tolerance:bi,...n,line:s.lineOf(["regression"])}}var Ah=1200,pl=s=>N(F({type:["string","number"],description:s})),Nh=_({"min-similarity":N(K("Every edited copy is at least this similar to its original.")),"mean-similarity":N(K("The mean over the fix\
tures is at least this.")),"match-rate":N(K("At least this share of the edited copies reach the hasher's threshold.")),"max-similarity":N(K("No edited copy is more similar than this: for edits that mu\
st change the hash.")),"holds-to":N(Fe({description:"With a range: copies keep matching up to this value. `match-rate` is then the share that must.",examples:[5]}))},{minProperties:1,description:"Limi\
ts for each case of the test. Without them it is measured but not gated.",examples:[{"min-similarity":.85}]}),Si={threshold:N(K("The similarity at or above which two images match.",{examples:[.85]})),
"max-distance":N(ee({minimum:0,description:"For bits, in place of `threshold`: two images match if at most this many bits differ.",examples:[31]})),version:pl("This model's name in reports."),preprocess:N(
Re({description:"A transform or a chain, applied to all that the hasher hashes.",examples:[["trim"]]})),views:N(ve(Re(),{minItems:1,description:"Transforms or chains, or `none`. Each gives one hash of\
 an image, and the best pair counts.",examples:[["none",{crop:{amount:.1}}]]}))};function Oh(s,e,t={}){let n=_({name:pl("Shown in reports."),transform:N(F({...e,description:"A transform, or a list of \
them applied in turn. A list of values for a parameter makes one case each.",examples:[{jpeg:{quality:60}}]})),preset:N(D({description:"A ready-made list of tests, in place of `transform`.",examples:[
"everyday"],...t})),hashers:N(Te),expect:N(Nh)},{oneOf:[{required:["transform"]},{required:["preset"]}],examples:[{transform:"grayscale"}]});return _({fixtures:N(ke(D({minLength:1}),{description:'A fo\
lder, a file, a glob, or a list of them; "!" excludes. Required, unless there are `datasets` and no `tests` or `databases`.',examples:["photos"]})),decode:Bi(ji,{default:"viewer",description:"`viewer`\
: what a browser shows. `stored`: the file's own samples, as Pillow reads them."}),"max-size":N(ee({minimum:1,description:"Shrinks larger images to this many pixels on their longer side, before anythi\
ng else.",examples:[1024]})),seed:ee({default:0,description:"Seeds the random transforms."}),private:N(Ri({description:"Keeps pictures, file names and the hashes of single images out of all output."})),
setup:N(ke(D({minLength:1}),{minItems:0,description:"Shell lines that build or install the hashers. Each side of a comparison runs them in its own tree.",examples:[["npm ci"]]})),"setup-timeout":Fe({exclusiveMinimum:0,
maximum:86400,default:Ah,description:"Seconds that one side's `setup` may take."}),snapshot:N(D({minLength:1,description:"A baseline to commit, which `hashproof run --update` writes.",examples:["hashp\
roof.lock"]})),hashers:F({type:"object",additionalProperties:s,minProperties:1,description:"The hashers under test, by name.",examples:[{pdq:{type:"pdq"}}]}),tests:ve(n,{default:[],description:"The ed\
its to try.",examples:[[{transform:"grayscale"}]]}),pairs:N(gr),datasets:N(pr),databases:N(cr),regression:N(fl),distinct:F({...Gi,type:["object","boolean"],default:{},description:"The check that diffe\
rent fixtures do not match. `false` measures without gating.",examples:[{"max-false-match-rate":.01}]})},{title:"hashproof spec",examples:[{fixtures:"photos",hashers:{pdq:{type:"pdq"}}}]})}var Es=Oh(Re(),
Re());var dl=Ps(Bl(),1),gl=Ps(gi(),1);var hl;function De(s,e,t,n){hl??=new dl.Ajv({allErrors:!0,verbose:!0,useDefaults:!0,strict:!1,meta:!1,validateSchema:!1,code:{optimize:!1}});let i=hl.compile(t);if(i(n))return!0;let r=i.errors.filter(
({keyword:o,schemaPath:l})=>o!=="if"&&!l.includes("/oneOf/")),a=new Set;for(let o of r.toSorted((l,c)=>+(l.keyword==="required")-+(c.keyword==="required"))){let l=[...e,...o.instancePath.split("/").slice(
1).map(qh)];if(o.keyword==="additionalProperties"){let c=o.params.additionalProperty,p=c.includes(":")?"Put a space after the colon.":H(c,Object.keys(o.parentSchema.properties));a.add(o.instancePath+p),
s.report([...l,c],`unknown key ${q(c)}. ${p}`,"key")}else if(o.keyword==="required"){let c=o.params.missingProperty;if(a.has(o.instancePath+H(c,[c])))continue;let p=yl(c,o.parentSchema.properties[c]);
s.report(l,`${ml(l)} needs ${q(c)}. ${p}`,"key")}else s.report(l,`${ml(l)} ${Ph(o,l)}`)}return!1}function qh(s){return s.replaceAll("~1","/").replaceAll("~0","~")}function vi(s){return s.map(String).findLast(
e=>!/^\d+$/.test(e))}function ml(s){let e=vi(s);return e===void 0?s.length===0?"the spec":"this entry":e===String(s.at(-1))?q(e):`an entry of ${q(e)}`}function Eh(s){return(0,gl.stringify)(s,{collectionStyle:"\
flow",lineWidth:0}).trim()}function yl(s,e){let t=e.examples?.[0]??e.default??e.enum?.[0];return t===void 0?e.description??"Add it.":`For example, ${s===void 0?"":`${s}: `}${Eh(t)}`}var Lh={object:"a \
mapping",array:"a list",string:"text",number:"a number",integer:"a whole number",boolean:"true or false"};function Ph({keyword:s,data:e,params:t,parentSchema:n,message:i},r){let a=n,o=vi(r)===String(r.
at(-1))?vi(r):void 0,l=Ih(e,a)??yl(o,a);switch(s){case"type":return`must be ${[a.type].flat().map(p=>Lh[p]).join(" or ")}, ${e===null?"but is empty":`not ${wi(e)}`}. ${l}`;case"enum":return`cannot be ${wi(
e)}. ${H(String(e),a.enum.map(String))}`;case"minimum":case"maximum":case"exclusiveMinimum":case"exclusiveMaximum":return`must be ${Ch(a)}, not ${e}. ${l}`;case"minItems":case"maxItems":case"minLength":case"\
minProperties":return`${a.maxItems?`must list ${a.maxItems} values`:"is empty"}. ${l}`;case"oneOf":return`takes exactly one of ${a.oneOf.map(({required:c})=>q(c[0])).join(" and ")}. ${l}`;case"pattern":
return`cannot be ${wi(e)}. ${l}`;case"dependencies":return`has ${q(t.property)}, which only goes with ${q(t.missingProperty)}. Remove it.`;default:return`${i}. ${l}`}}function wi(s){return typeof s!="\
object"||s===null?JSON.stringify(s):Array.isArray(s)?"a list":"a mapping"}function Ch({minimum:s,maximum:e,exclusiveMinimum:t,exclusiveMaximum:n}){return s!==void 0&&e!==void 0?`from ${s} to ${e}`:Object.
entries({"at least":s,above:t,"at most":e,below:n}).flatMap(([r,a])=>a===void 0?[]:[`${r} ${a}`]).join(" and ")}function Ih(s,e){let t=[e.type].flat(),n=/^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(s));if(!n||
Array.isArray(s)||!(t.includes("number")||t.includes("integer")))return;let i=Number(n[1].replace(",",".")),r=e.maximum??e.exclusiveMaximum??Number.POSITIVE_INFINITY,a=i;return r===100&&i>0&&i<1?a=i*100:
r!==100&&(n[2]||r<=16&&i>r&&i<=200)&&(a=i/100),a=Number(a.toPrecision(12)),a<=r&&a>=(e.minimum??e.exclusiveMinimum??a)&&a!==s?`Write ${a}.`:void 0}function bl(s){return{type:"object",properties:{from:{...s,description:"The weak end."},to:{...s,description:"The strong end."},steps:{type:"integer",minimum:1,maximum:1e3,description:"How many equal \
steps lead from one end to the other. If left out, up to about 20 round ones.",examples:[10]}},required:["from","to"],additionalProperties:!1}}function ki({from:s,to:e},t){return t>=Math.min(s,e)&&t<=
Math.max(s,e)}function Sl(s,e,t=s.from){let{from:n,to:i,steps:r}=s,a=r?Array.from({length:r-1},(c,p)=>n+(i-n)*(p+1)/r):Mh(Math.min(n,i),Math.max(n,i),e),o=e?0:Math.min(100,Math.max(0,4-Math.floor(Math.
log10(Math.abs(i-n)))));return[...new Set([n,i,t,...a.map(c=>Number(c.toFixed(o)))])].filter(c=>ki(s,c)).sort((c,p)=>i>n?c-p:p-c)}function Mh(s,e,t){let n=Math.max((e-s)/20,t?1:0),i=[1,2,2.5,5,10].map(
r=>r*10**Math.floor(Math.log10(n))).find(r=>r>=n*(1-1e-9)&&(!t||Number.isInteger(r)));return Array.from({length:21},(r,a)=>(Math.ceil(s/i)+a)*i)}var Ti=s=>s.type,vl=s=>Ti(s)==="array",Ai=s=>Ti(s)==="integer",Ni=s=>Ti(s)==="number"||Ai(s),wl=(s,e,t)=>({if:s,then:e,else:t});function kl(s,e){return Array.isArray(e)&&(!vl(s)||Array.isArray(e[0]))}
var Tl=Mi(s=>{let e=xi(s.properties,(n,i)=>s.required.includes(i)),t=Cs(e,n=>n.examples?.[0]);return{...s,properties:Cs(s.properties,$h),examples:[t]}});function $h(s){let{description:e,examples:t,default:n,
...i}=s,r={...i,description:e,examples:t??(n===void 0?void 0:[n])},a=vl(s)?{type:"array",minItems:1,items:{type:"array"}}:{type:"array"},o=Ni(s)?wl({type:"object"},bl(r),r):r;return{...wl(a,{minItems:1,
items:r,examples:r.examples},o),description:e,examples:t,...n===void 0?{}:{default:n}}}var Al=({name:s,params:e})=>U.get(s).files?.(e)??[];function Nl(s,e,t,n,i){if(s.checksFiles)for(let r of new Set(i.flatMap(Al))){let a=te(Nt(e,r),Z(r));a&&s.report([...t,...ql(n,r)??[]],a)}}function Ol(s){
let e=Al(s),t=n=>Array.isArray(n)?n.map(t):typeof n!="string"||!e.includes(n)?n:n.replaceAll("\\","/").replace(/^(\.\/+)+/,"");return{...s,params:Ji(s.params,t)}}function ql(s,e){if(s===e)return[];for(let[
t,n]of typeof s=="object"&&s?Object.entries(s):[]){let i=ql(n,e);if(i)return[t,...i]}}var kt=2e4,El=2e5;function Se(s,e,t,n,i){let r;return{chains:Pl({source:s,folder:e,expand:(l,c,p)=>{let f=q(l.parameter),u=g=>s.refuse(c,g);if(r)return u(`a test takes one range, and ${f} is a second.\
 Give it a list of values.`);if(l.from===l.to)return u(`the range of ${f} ends where it starts. Write ${l.to}.`);let m=typeof i=="number"?i:void 0;return p&&!Number.isInteger(m??0)?u(`${f} is a whole \
number, so "holds-to" must be one.`):(r=l,Sl(l,p,m))}},t,n),range:r}}function Pl(s,e,t){let{source:n}=s;if(Array.isArray(t)&&t.length===0)return n.refuse(e,"the chain is empty. For example, transform:\
 [grayscale, flip]");let i=Array.isArray(t)?t.map((c,p)=>Ll(s,[...e,p],c,p)):[Ll(s,e,t,0)],r=Il(n,e,i),a=r.length*Cl(i.flat());if(a<=El)return r;let[o,l]=[pe(a,"choice"),pe(El,"choice")];return n.refuse(
e,`these cases hold ${o} in all, past the limit of ${l}. Sweep fewer values.`)}function Cl(s){return s.flatMap(({name:t,params:n})=>t==="one-of"?n.choices:[]).reduce((t,n)=>t+1+Cl(n),0)}function Ll(s,e,t,n){
let{source:i}=s,r=typeof t=="string"?[[t,{}]]:R(t)?Object.entries(t):[],[a,o]=r;if(!a)return i.refuse(e,"a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }");
let[l,c]=a,p=typeof t=="string"?e:[...e,l],f=U.get(l);if(!f){let u=rr().includes(l)?`Write preset: ${l}`:H(l,[...U.keys()]),m=typeof t=="string"?"value":"key";return i.refuse(p,`unknown transform ${q(
l)}. ${u}`,m)}if(o){let[u]=o,m=U.has(u)?`To chain them, write a list: [${l}, ${u}].`:`Indent ${q(u)} ${u in f.params.properties?`under ${q(l)}`:"as a key of the test"}.`,g=`a step holds one transform,\
 but ${q(u)} follows ${q(l)}. ${m}`;return i.refuse([...e,u],g,"key")}return l==="one-of"?Dh(s,p,c):xh(s,[...e,l],f,c??{},n)}function xh(s,e,t,n,i){let{source:r}=s,{name:a}=t,o=R(n)?Object.keys(n):[];
if(!De(r,e,Tl(t.params),n))return[];let l=(f,u)=>{let m=t.params.properties[f];if(!Ni(m)||!R(u))return kl(m,u)?u:[u];let g={...u,stepIndex:i,parameter:f};return s.expand(g,[...e,f],Ai(m))},c=Object.entries(
n).map(([f,u])=>l(f,u).map(m=>[f,m])),p=Il(r,e,c).map(f=>({name:a,params:Object.fromEntries(f)}));for(let f of new Set(p.map(u=>t.problem?.(u.params,o))))f&&r.report(e,f);return Nl(r,s.folder,e,n,p),p.
map(Ol)}function Dh(s,e,t){let{source:n}=s;if(!Array.isArray(t)||t.length===0)return n.refuse(e,'"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }');let i=(a,o)=>n.refuse(
o,'a range cannot stand inside "one-of". Give a list of values to choose from.'),r=[];for(let[a,o]of t.entries())if(r.push(...Pl({...s,expand:i},[...e,a],o)),r.length>kt)return n.refuse(e,Ls(r.length));
return r.length>0?[{name:"one-of",params:{choices:r}}]:[]}function Il(s,e,t){let n=t.reduce((i,{length:r})=>i*r,1);return n>kt?s.refuse(e,Ls(n)):n===0?[]:t.reduce((i,r)=>i.flatMap(a=>r.map(o=>[...a,o])),
[[]])}function Ls(s){return`this makes ${pe(s,"case")}, past the limit of ${pe(kt,"case")}. Sweep fewer values.`}var Ml=64;function $l(s,e,t,{preprocess:n,views:i}){let r=(f,u)=>{let{chains:m}=Se(s,e,f,u),g=m.flat().find(({name:d,params:b})=>d==="one-of"||U.get(d).files?.(b).length);return g?s.refuse(f,`${q(g.name)}\
 cannot be part of a hasher, since it chooses at random or reads a file. Do that in a hasher of type module or command.`):m},a=f=>f===void 0||Array.isArray(f)&&f.length===0,[o,...l]=a(n)?[]:r([...t,"p\
reprocess"],n);l.length>0&&s.report([...t,"preprocess"],'a sweep or a range makes several images. Give each parameter one value, or use "views".');let c=Array.isArray(i)?i:[],p=At(c.flatMap((f,u)=>f===
"none"?[[]]:r([...t,"views",u],f)),Et);return p.length>Ml&&s.report([...t,"views"],`this makes ${pe(p.length,"view")}, past the limit of ${Ml}.`),{...o&&{preprocess:o},...p.length>0&&{views:p}}}function jh({type:s,options:e,members:t}){let n=t?$i(Si,["version"]):Si;return{...e,properties:{type:Fi(s),...e.properties,...n},required:["type",...e.required??[]]}}function xl(s,e,t,n){let i=["hashe\
rs",t],r=[...qt.keys()],a=v=>s.refuse(i,`hasher ${q(t)} needs a ${v}`,"key");if(!R(n)||typeof n.type!="string"){let v=[n,t].find(T=>qt.has(T))??"pdq";return a(`"type", one of ${r.join(", ")}. For exam\
ple, { type: ${v} }`)}let o=qt.get(n.type);if(!o)return s.refuse([...i,"type"],`unknown hasher type ${q(n.type)}. ${H(n.type,r)}`);if(Array.isArray(n.command)&&(n.command=n.command.map((v,T)=>Rh(v,s.typedAt(
[...i,"command",T])))),typeof n.threshold=="number"&&n.threshold>1&&n.threshold<50){let v=`For a number of bits, write max-distance: ${Math.floor(n.threshold)}`;return s.refuse([...i,"threshold"],`"th\
reshold" is a similarity from 0 to 1, not a distance. ${v}`)}if(!De(s,i,jh(o),n))return[];let{type:l,threshold:c,"max-distance":p,version:f,preprocess:u,views:m,...g}=n,h={...g,...$l(s,e,i,n)},d={name:t,
type:l,options:h,folder:e},b=[...o.check?.(h)??[],...s.checksFiles?Bh(d):[]];for(let{key:v,message:T}of b)s.report([...i,...v],T);h.views&&g.compare!==void 0&&s.report([...i,"views"],'"compare" takes \
one answer for each image. Make the views in the hasher itself.',"key");let w=v=>[{...d,rule:v,...f!==void 0&&{version:s.typedAt([...i,"version"])}}];if(typeof p=="number"&&g.compare!==void 0)return s.
refuse([...i,"max-distance"],'"compare" gives a similarity, and no distance. Give a "threshold".',"key");if(typeof p=="number")return c===void 0?w({maxDistance:p}):s.refuse([...i,"max-distance"],'"max\
-distance" takes the place of "threshold". Keep only one.',"key");let k=c??o.defaultThreshold(h);return k===void 0?a('"threshold", because it has no default. For example, threshold: 0.9'):w({threshold:k,
...c===void 0&&{metric:o.defaultThresholdMetric}})}function Bh(s){return Zi(s).flatMap(({key:e,path:t,pattern:n})=>{if(n&&Xi(s.folder,t).length>0)return[];let i=/^https?:/.test(t)?"A download is writt\
en { url, sha256 }.":void 0,r=te(Nt(s.folder,t),Z(t),i);return r?[{key:e,message:je(r)}]:[]})}function Rh(s,e){return _h(s,{file:null})?"{file}":e??s}function Dl(s,e){let t=(s[0]??[]).flatMap(({name:a,params:o},l)=>Object.entries(U.get(a).params.properties).map(([c,p])=>({step:l,key:c,varies:s.some(f=>!Di(f[l]?.params[c],o[c])),isSet:typeof o[c]=="\
number"&&o[c]!==p.default}))),[n,i]=[t.filter(({varies:a})=>a),t.filter(({isSet:a})=>a)],r=n.length===0&&s[0]?.length===1&&i.length===1?i:n;return a=>{let o=r.map(({step:c,key:p})=>`${p} ${JSON.stringify(
a[c]?.params[p])?.replaceAll('"',"")}`),l=e??a.map(c=>c.name).join(" + ");return o.length>0?`${l} (${o.join(", ")})`:l}}function _l(s,e,t,n,i){let r=Ot(s,[...t,"hashers"],n.hashers,i),a=n.name===void 0?void 0:s.typedAt([...t,"name"])??String(n.name),o={values:n.expect??{},lineOf:m=>s.lineOf([...t,"expect",m])},l=o.values["\
holds-to"],c=m=>{typeof l=="number"&&s.report([...t,"expect","holds-to"],`"holds-to" ${m}`)};if(typeof n.preset=="string")return c("needs a test with one range, and a preset is many tests. Write that \
test out."),Fh(s,e,t,n.preset,a,o).map(m=>({...m,hashers:r}));if(!("transform"in n))return[];let p=Se(s,e,[...t,"transform"],n.transform,l),{range:f,chains:u}=p;return f&&!ki(f,l??f.from)?c(`must lie \
in the range, from ${f.from} to ${f.to}. Change it, or widen the range.`):!f&&u.length>0&&c("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }"),jl(p,a,o).map(
m=>({...m,hashers:r}))}function Fh(s,e,t,n,i,r){let a=ar(n);if(!a)return s.refuse([...t,"preset"],or(n));let o=xe(a,`preset ${n}`),l=o.value.tests.flatMap((c,p)=>{let f={...c.expect,...r.values},u=Se(
o,e,["tests",p,"transform"],c.transform,f["holds-to"]);return jl(u,[i,c.name].filter(Boolean).join(": ")||n,{...r,values:f})});return o.throwIfReported(),l.map(c=>({...c,preset:n}))}function jl({chains:s,
range:e},t,{values:n,lineOf:i}){let{"holds-to":r,"match-rate":a}=n,o=Vi.flatMap(m=>{let g=m==="match-rate"&&r!==void 0?void 0:n[m];return g===void 0?[]:[{expect:m,limit:g,line:i(m)}]}),l=Dl(s,t),c=s.map(
m=>({id:Et(m),...t===void 0?{}:{test:t},label:l(m),steps:m,limits:o}));if(!e)return c;let{stepIndex:p,parameter:f}=e,u=new Map;for(let m of c){let{name:g,params:h}=m.steps[p],d=U.get(g).units?.[f],b={
id:zi(m.steps,p,f),parameter:f,value:h[f],...d?{unit:d}:{},...r===void 0?{}:{holdsTo:{limit:r,line:i("holds-to")}},...r===void 0||a===void 0?{}:{matchRate:a}},w=u.get(b.id)??[];w.some(({id:k})=>k===m.
id)||u.set(b.id,[...w,{...m,curve:b}])}return[...u.values()].flat()}var Jh=1<<20;async function Ay(s,e){return Wh(await Hh(s),s,e)}async function Hh(s){let e=await Uh(s).catch(()=>{});if(!e||e.isDirectory())throw new Be(`There is no spec file at ${q(s)}. \`hashproof in\
it\` writes one.`);if(e.size>Jh)throw new Be(`${q(s)} is past a spec's limit of 1 MiB.`);return new TextDecoder().decode(await Kh(s))}function Ny(s){try{return s.includes("private")&&!!xe(s,"").value.
private}catch{return!1}}function Wh(s,e,{checkFiles:t}={}){let n=xe(s,e),i=Yh(Vh(e)),r=R(n.value)?n.value:{};n.checksFiles=t??r.setup===void 0,Array.isArray(r.setup)&&(r.setup=r.setup.map((O,S)=>typeof O==
"boolean"?n.typedAt(["setup",S]):O)),De(n,[],Gh(n.value),n.value);let a=R(r.hashers)?r.hashers:{},o=Object.keys(a),l=Object.entries(a).flatMap(([O,S])=>xl(n,i,O,S));er(n,l,o);let c=[];for(let[O,S]of(Array.
isArray(r.tests)?r.tests:[]).entries())if(R(S)&&c.push(..._l(n,i,["tests",O],S,o)),c.length>kt){n.report(["tests",O],Ls(c.length));break}let p=ul(n,r.regression,o);n.throwIfReported();let f=n.value,{decode:u,
seed:m,distinct:g,fixtures:h,datasets:d={},setup:b,snapshot:w}=f,k=Qi(n,g,o),v=br(n,i,f.pairs,o),T=hr(n,d,o,k.gate),A=fr(n,f.databases??{},o);return tr(n,A,l),n.throwIfReported(),{file:e,folder:i,decode:u,
maxSize:f["max-size"],seed:m,private:f.private,setup:b===void 0?void 0:{lines:[b].flat(),seconds:f["setup-timeout"]},snapshot:w===void 0?void 0:{file:w,line:n.lineOf(["snapshot"])},hashers:l,cases:c,distinct:k,
pairs:v.map(yr),datasets:T,databases:A,regression:p,imageEntries:{source:n,...typeof g=="object"&&g,fixtures:h,pairs:v,datasets:d}}}function Gh(s){let e=Object.entries(Es.properties).map(([i,r])=>{let{
default:a,examples:o}=r;return[i,R(s)&&i in s?r:{default:a,examples:o}]}),n=[...R(s)&&"datasets"in s&&!("databases"in s)&&[s.tests??[]].flat().length===0?[]:["fixtures"],...Es.required];return{...Es,required:n,
properties:Object.fromEntries(e)}}function Oy(s){let e=xe(s,"transform"),[t,...n]=Se(e,process.cwd(),[],e.value).chains;return n.length>0&&e.report([],"a sweep or a range makes several images. Give ea\
ch parameter one value."),e.throwIfReported(),t}export{nm as a,gi as b,yi as c,Ah as d,Bh as e,Ay as f,Hh as g,Ny as h,Wh as i,Oy as j};
