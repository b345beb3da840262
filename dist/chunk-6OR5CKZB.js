import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as ve,b as Fi,c as Tl}from"./chunk-WZJ2KQ62.js";import{f as xi,h as Di,j as Bi}from"./chunk-OKD26ZQ4.js";import{a as Al}from"./chunk-YRSGTKHT.js";import{a as Yi,b as Vi,d as Ji}from"./chunk-LWAMIYKY.js";
import{a as F}from"./chunk-GLWT66J5.js";import{a as Oi}from"./chunk-GUE2GH2J.js";import{a as Z,b as Ki,c as Ui}from"./chunk-OE6BHI4V.js";import{d as Ri}from"./chunk-NV2KKFTB.js";
import{D as At,j as R,k as B,l as z,u as ji}from"./chunk-Q4JTKZYF.js";import{a as he,b as N,e as Os,f as X,g as Ei,h as Li,i as je,j as Pi,k as Re,l as U}from"./chunk-7BIN3YBL.js";import{a as Ci}from"./chunk-WLQCH3TA.js";
import{a as kt,g as qi}from"./chunk-KNKA7U5M.js";import{g as Mi,k as Ii,n as $i,v as qs,y as _i}from"./chunk-H3NI3HNZ.js";import{b as ue,c as ki,e as we,f as Ai,h as Ti,i as De,j as Be,l as Ni}from"./chunk-JQVSOES3.js";
import{a as q,c as xe,h as vi}from"./chunk-TVE5SGZT.js";import{a as wt,b,d as vt}from"./chunk-EOWDN356.js";var O=b(_=>{"use strict";var Ls=Symbol.for("yaml.alias"),rr=Symbol.for("yaml.document"),qt=Symbol.for("yaml.map"),ar=Symbol.for("yaml.pair"),Ps=Symbol.for("yaml.scalar"),Et=Symbol.for("yaml.seq"),W=Symbol.
for("yaml.node.type"),Pl=s=>!!s&&typeof s=="object"&&s[W]===Ls,Cl=s=>!!s&&typeof s=="object"&&s[W]===rr,Ml=s=>!!s&&typeof s=="object"&&s[W]===qt,Il=s=>!!s&&typeof s=="object"&&s[W]===ar,or=s=>!!s&&typeof s==
"object"&&s[W]===Ps,$l=s=>!!s&&typeof s=="object"&&s[W]===Et;function lr(s){if(s&&typeof s=="object")switch(s[W]){case qt:case Et:return!0}return!1}function _l(s){if(s&&typeof s=="object")switch(s[W]){case Ls:case qt:case Ps:case Et:
return!0}return!1}var xl=s=>(or(s)||lr(s))&&!!s.anchor;_.ALIAS=Ls;_.DOC=rr;_.MAP=qt;_.NODE_TYPE=W;_.PAIR=ar;_.SCALAR=Ps;_.SEQ=Et;_.hasAnchor=xl;_.isAlias=Pl;_.isCollection=lr;_.isDocument=Cl;_.isMap=Ml;
_.isNode=_l;_.isPair=Il;_.isScalar=or;_.isSeq=$l});var Ke=b(Cs=>{"use strict";var $=O(),x=Symbol("break visit"),cr=Symbol("skip children"),J=Symbol("remove node");function Lt(s,e){let t=fr(e);$.isDocument(s)?Ae(null,s.contents,t,Object.freeze([s]))===
J&&(s.contents=null):Ae(null,s,t,Object.freeze([]))}Lt.BREAK=x;Lt.SKIP=cr;Lt.REMOVE=J;function Ae(s,e,t,n){let i=ur(s,e,t,n);if($.isNode(i)||$.isPair(i))return hr(s,n,i),Ae(s,i,t,n);if(typeof i!="symb\
ol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let a=Ae(r,e.items[r],t,n);if(typeof a=="number")r=a-1;else{if(a===x)return x;a===J&&(e.items.splice(r,1),r-=1)}}}else if($.
isPair(e)){n=Object.freeze(n.concat(e));let r=Ae("key",e.key,t,n);if(r===x)return x;r===J&&(e.key=null);let a=Ae("value",e.value,t,n);if(a===x)return x;a===J&&(e.value=null)}}return i}async function Pt(s,e){
let t=fr(e);$.isDocument(s)?await Te(null,s.contents,t,Object.freeze([s]))===J&&(s.contents=null):await Te(null,s,t,Object.freeze([]))}Pt.BREAK=x;Pt.SKIP=cr;Pt.REMOVE=J;async function Te(s,e,t,n){let i=await ur(
s,e,t,n);if($.isNode(i)||$.isPair(i))return hr(s,n,i),Te(s,i,t,n);if(typeof i!="symbol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let a=await Te(r,e.items[r],
t,n);if(typeof a=="number")r=a-1;else{if(a===x)return x;a===J&&(e.items.splice(r,1),r-=1)}}}else if($.isPair(e)){n=Object.freeze(n.concat(e));let r=await Te("key",e.key,t,n);if(r===x)return x;r===J&&(e.
key=null);let a=await Te("value",e.value,t,n);if(a===x)return x;a===J&&(e.value=null)}}return i}function fr(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function ur(s,e,t,n){if(typeof t=="function")return t(s,e,n);if($.
isMap(e))return t.Map?.(s,e,n);if($.isSeq(e))return t.Seq?.(s,e,n);if($.isPair(e))return t.Pair?.(s,e,n);if($.isScalar(e))return t.Scalar?.(s,e,n);if($.isAlias(e))return t.Alias?.(s,e,n)}function hr(s,e,t){
let n=e[e.length-1];if($.isCollection(n))n.items[s]=t;else if($.isPair(n))s==="key"?n.key=t:n.value=t;else if($.isDocument(n))n.contents=t;else{let i=$.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}Cs.visit=Lt;Cs.visitAsync=Pt});var Ms=b(dr=>{"use strict";var pr=O(),Dl=Ke(),Bl={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},jl=s=>s.replace(/[!,[\]{}]/g,e=>Bl[e]),Ue=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,a]=n;return this.tags[r]=a,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let a=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,a),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let a=e.slice(2,
-1);return a==="!"||a==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),a)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(a){return t(String(a)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+jl(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&pr.isNode(e.contents)){let r={};Dl.visit(e.contents,(a,o)=>{pr.isNode(o)&&o.tag&&(r[o.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,a]of n)r==="!!"&&a==="tag:yaml.org,2002:"||
(!e||i.some(o=>o.startsWith(a)))&&t.push(`%TAG ${r} ${a}`);return t.join(`
`)}};Ue.defaultYaml={explicit:!1,version:"1.2"};Ue.defaultTags={"!!":"tag:yaml.org,2002:"};dr.Directives=Ue});var Ct=b(Ye=>{"use strict";var mr=O(),Rl=Ke();function Fl(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function gr(s){let e=new Set;return Rl.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function yr(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function Kl(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=gr(s));let a=yr(e,i);return i.add(a),a},setAnchors:()=>{for(let r of t){let a=n.get(r);if(typeof a=="object"&&a.anchor&&(mr.isScalar(a.node)||mr.isCollection(
a.node)))a.node.anchor=a.anchor;else{let o=new Error("Failed to resolve repeated object (this should not happen)");throw o.source=r,o}}},sourceObjects:n}}Ye.anchorIsValid=Fl;Ye.anchorNames=gr;Ye.createNodeAnchors=
Kl;Ye.findNewAnchor=yr});var Is=b(br=>{"use strict";function Ve(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let a=n[i],o=Ve(s,n,String(i),a);o===void 0?delete n[i]:o!==a&&(n[i]=o)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),a=Ve(s,n,i,r);a===void 0?n.delete(i):a!==r&&n.set(i,a)}else if(n instanceof Set)for(let i of Array.from(n)){let r=Ve(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let a=Ve(s,n,i,r);a===void 0?delete n[i]:a!==r&&(n[i]=a)}return s.call(e,t,n)}br.applyReviver=Ve});var te=b(wr=>{"use strict";var Ul=O();function Sr(s,e,t){if(Array.isArray(s))return s.map((n,i)=>Sr(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!Ul.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}wr.
toJS=Sr});var Mt=b(kr=>{"use strict";var Yl=Is(),vr=O(),Vl=te(),$s=class{constructor(e){Object.defineProperty(this,vr.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!vr.isDocument(e))throw new TypeError("A document argument is required");let a={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},o=Vl.toJS(this,"",a);if(typeof i=="function")for(let{count:l,res:c}of a.anchors.values())i(c,l);return typeof r==
"function"?Yl.applyReviver(r,{"":o},"",o):o}};kr.NodeBase=$s});var Je=b(Ar=>{"use strict";var Jl=Ct(),Hl=Ke(),Ne=O(),Wl=Mt(),Gl=te(),_s=class extends Wl.NodeBase{constructor(e){super(Ne.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],Hl.visit(e,{Node:(r,a)=>{
(Ne.isAlias(a)||Ne.hasAnchor(a))&&n.push(a)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:a,maxAliasCount:o}=t,l=r.get(
i);if(l||(Gl.toJS(i,null,t),l=r.get(i)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(o>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
It(a,i,r)),l.count*l.aliasCount>o)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(Jl.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function It(s,e,t){if(Ne.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(Ne.isCollection(e)){let n=0;for(let i of e.items){let r=It(s,i,
t);r>n&&(n=r)}return n}else if(Ne.isPair(e)){let n=It(s,e.key,t),i=It(s,e.value,t);return Math.max(n,i)}return 1}Ar.Alias=_s});var P=b(xs=>{"use strict";var Ql=O(),Xl=Mt(),zl=te(),Zl=s=>!s||typeof s!="function"&&typeof s!="object",se=class extends Xl.NodeBase{constructor(e){super(Ql.SCALAR),this.value=e}toJSON(e,t){return t?.
keep?this.value:zl.toJS(this.value,e,t)}toString(){return String(this.value)}};se.BLOCK_FOLDED="BLOCK_FOLDED";se.BLOCK_LITERAL="BLOCK_LITERAL";se.PLAIN="PLAIN";se.QUOTE_DOUBLE="QUOTE_DOUBLE";se.QUOTE_SINGLE=
"QUOTE_SINGLE";xs.Scalar=se;xs.isScalarValue=Zl});var He=b(Nr=>{"use strict";var ec=Je(),pe=O(),Tr=P(),tc="tag:yaml.org,2002:";function sc(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function nc(s,e,t){if(pe.isDocument(s)&&(s=s.contents),pe.isNode(s))return s;if(pe.isPair(s)){let f=t.schema[pe.MAP].createNode?.(t.schema,null,
t);return f.items.push(s),f}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:a,sourceObjects:o}=t,l;if(n&&s&&typeof s=="object"){if(l=o.get(s),l)return l.anchor??(l.anchor=i(s)),new ec.Alias(l.anchor);l={anchor:null,node:null},o.set(s,l)}e?.startsWith("!!")&&(e=tc+e.slice(
2));let c=sc(s,e,a.tags);if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let f=new Tr.Scalar(s);return l&&(l.node=f),f}c=s instanceof Map?a[pe.MAP]:Symbol.iterator in Object(
s)?a[pe.SEQ]:a[pe.MAP]}r&&(r(c),delete t.onTagObj);let h=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new Tr.Scalar(s);return e?h.tag=e:
c.default||(h.tag=c.tag),l&&(l.node=h),h}Nr.createNode=nc});var _t=b($t=>{"use strict";var ic=He(),H=O(),rc=Mt();function Ds(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let a=[];a[r]=n,n=a}else n=new Map(
[[r,n]])}return ic.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Or=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Bs=class extends rc.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>H.isNode(n)||H.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Or(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(H.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,Ds(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(H.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&H.isScalar(r)?r.value:r:H.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!H.isPair(t))return!1;let n=t.value;return n==null||e&&H.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return H.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(H.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,Ds(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};$t.Collection=Bs;$t.collectionFromPath=Ds;$t.isEmptyPath=Or});var We=b(xt=>{"use strict";var ac=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function js(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var oc=(s,e,t)=>s.endsWith(`
`)?js(t,e):t.includes(`
`)?`
`+js(t,e):(s.endsWith(" ")?"":" ")+t;xt.indentComment=js;xt.lineComment=oc;xt.stringifyComment=ac});var Er=b(Ge=>{"use strict";var lc="flow",Rs="block",Dt="quoted";function cc(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:a,onOverflow:o}={}){if(!i||i<0)return s;i<r&&(r=0);
let l=Math.max(1+r,1+i-e.length);if(s.length<=l)return s;let c=[],h={},f=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?c.push(0):f=i-n);let u,d,g=!1,p=-1,m=-1,y=-1;t===Rs&&(p=qr(s,p,e.length),p!==
-1&&(f=p+l));for(let k;k=s[p+=1];){if(t===Dt&&k==="\\"){switch(m=p,s[p+1]){case"x":p+=3;break;case"u":p+=5;break;case"U":p+=9;break;default:p+=1}y=p}if(k===`
`)t===Rs&&(p=qr(s,p,e.length)),f=p+e.length+l,u=void 0;else{if(k===" "&&d&&d!==" "&&d!==`
`&&d!=="	"){let w=s[p+1];w&&w!==" "&&w!==`
`&&w!=="	"&&(u=p)}if(p>=f)if(u)c.push(u),f=u+l,u=void 0;else if(t===Dt){for(;d===" "||d==="	";)d=k,k=s[p+=1],g=!0;let w=p>y+1?p-2:m-1;if(h[w])return s;c.push(w),h[w]=!0,f=w+l,u=void 0}else g=!0}d=k}if(g&&
o&&o(),c.length===0)return s;a&&a();let S=s.slice(0,c[0]);for(let k=0;k<c.length;++k){let w=c[k],A=c[k+1]||s.length;w===0?S=`
${e}${s.slice(0,A)}`:(t===Dt&&h[w]&&(S+=`${s[w]}\\`),S+=`
${e}${s.slice(w+1,A)}`)}return S}function qr(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}Ge.FOLD_BLOCK=Rs;Ge.FOLD_FLOW=lc;Ge.FOLD_QUOTED=Dt;Ge.foldFlowLines=cc});var Xe=b(Lr=>{"use strict";var Y=P(),ne=Er(),jt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Rt=s=>/^(%|---|\.\.\.)/m.
test(s);function fc(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,a=0;r<i;++r)if(s[r]===`
`){if(r-a>n)return!0;if(a=r+1,i-a<=n)return!1}return!0}function Qe(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(Rt(s)?"  ":""),a="",o=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(a+=t.slice(o,l)+"\\ ",l+=1,o=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{a+=t.slice(o,l);let h=t.
substr(l+2,4);switch(h){case"0000":a+="\\0";break;case"0007":a+="\\a";break;case"000b":a+="\\v";break;case"001b":a+="\\e";break;case"0085":a+="\\N";break;case"00a0":a+="\\_";break;case"2028":a+="\\L";
break;case"2029":a+="\\P";break;default:h.substr(0,2)==="00"?a+="\\x"+h.substr(2):a+=t.substr(l,6)}l+=5,o=l+1}break;case"n":if(n||t[l+2]==='"'||t.length<i)l+=1;else{for(a+=t.slice(o,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)a+=`
`,l+=2;a+=r,t[l+2]===" "&&(a+="\\"),l+=1,o=l+1}break;default:l+=1}return a=o?a+t.slice(o):t,n?a:ne.foldFlowLines(a,r,ne.FOLD_QUOTED,jt(e,!1))}function Fs(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Qe(s,e);let t=e.indent||(Rt(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:ne.foldFlowLines(n,t,ne.FOLD_FLOW,jt(e,!1))}function Oe(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=Qe;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=Fs:r&&
!i?n=Qe:n=t?Fs:Qe}return n(s,e)}var Ks;try{Ks=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Ks=/\n+(?!\n|$)/g}function Bt({comment:s,type:e,value:t},n,i,r){let{blockQuote:a,commentString:o,lineWidth:l}=n.options;if(!a||/\n[\t ]+$/.test(t))return Oe(t,n);let c=n.indent||(n.forceBlockIndent||
Rt(t)?"  ":""),h=a==="literal"?!0:a==="folded"||e===Y.Scalar.BLOCK_FOLDED?!1:e===Y.Scalar.BLOCK_LITERAL?!0:!fc(t,l,c.length);if(!t)return h?`|
`:`>
`;let f,u;for(u=t.length;u>0;--u){let A=t[u-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let d=t.substring(u),g=d.indexOf(`
`);g===-1?f="-":t===d||g!==d.length-1?(f="+",r&&r()):f="",d&&(t=t.slice(0,-d.length),d[d.length-1]===`
`&&(d=d.slice(0,-1)),d=d.replace(Ks,`$&${c}`));let p=!1,m,y=-1;for(m=0;m<t.length;++m){let A=t[m];if(A===" ")p=!0;else if(A===`
`)y=m;else break}let S=t.substring(0,y<m?y+1:m);S&&(t=t.substring(S.length),S=S.replace(/\n+/g,`$&${c}`));let w=(p?c?"2":"1":"")+f;if(s&&(w+=" "+o(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!h){let A=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),T=!1,L=jt(n,!0);a!=="folded"&&e!==Y.Scalar.BLOCK_FOLDED&&(L.onOverflow=()=>{T=!0});let v=ne.foldFlowLines(
`${S}${A}${d}`,c,ne.FOLD_BLOCK,L);if(!T)return`>${w}
${c}${v}`}return t=t.replace(/\n+/g,`$&${c}`),`|${w}
${c}${S}${t}${d}`}function uc(s,e,t,n){let{type:i,value:r}=s,{actualString:a,implicitKey:o,indent:l,indentStep:c,inFlow:h}=e;if(o&&r.includes(`
`)||h&&/[[\]{},]/.test(r))return Oe(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return o||h||!r.includes(`
`)?Oe(r,e):Bt(s,e,t,n);if(!o&&!h&&i!==Y.Scalar.PLAIN&&r.includes(`
`))return Bt(s,e,t,n);if(Rt(r)){if(l==="")return e.forceBlockIndent=!0,Bt(s,e,t,n);if(o&&l===c)return Oe(r,e)}let f=r.replace(/\n+/g,`$&
${l}`);if(a){let u=p=>p.default&&p.tag!=="tag:yaml.org,2002:str"&&p.test?.test(f),{compat:d,tags:g}=e.doc.schema;if(g.some(u)||d?.some(u))return Oe(r,e)}return o?f:ne.foldFlowLines(f,l,ne.FOLD_FLOW,jt(
e,!1))}function hc(s,e,t,n){let{implicitKey:i,inFlow:r}=e,a=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:o}=s;o!==Y.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(a.value)&&(o=Y.Scalar.QUOTE_DOUBLE);let l=h=>{switch(h){case Y.Scalar.BLOCK_FOLDED:case Y.Scalar.BLOCK_LITERAL:return i||r?Oe(a.value,e):Bt(a,e,t,n);case Y.Scalar.QUOTE_DOUBLE:return Qe(a.value,e);case Y.
Scalar.QUOTE_SINGLE:return Fs(a.value,e);case Y.Scalar.PLAIN:return uc(a,e,t,n);default:return null}},c=l(o);if(c===null){let{defaultKeyType:h,defaultStringType:f}=e.options,u=i&&h||f;if(c=l(u),c===null)
throw new Error(`Unsupported default string type ${u}`)}return c}Lr.stringifyString=hc});var ze=b(Us=>{"use strict";var pc=Ct(),ie=O(),dc=We(),mc=Xe();function gc(s,e){let t=Object.assign({blockQuote:!0,commentString:dc.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function yc(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(ie.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(a=>a.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??
i.find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function bc(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(ie.isScalar(s)||ie.isCollection(s))&&s.anchor;r&&pc.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let a=s.tag??(e.default?null:e.
tag);return a&&i.push(n.directives.tagString(a)),i.join(" ")}function Sc(s,e,t,n){if(ie.isPair(s))return s.toString(e,t,n);if(ie.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.
has(s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=ie.isNode(s)?
s:e.doc.createNode(s,{onTagObj:l=>i=l});i??(i=yc(e.doc.schema.tags,r));let a=bc(r,i,e);a.length>0&&(e.indentAtStart=(e.indentAtStart??0)+a.length+1);let o=typeof i.stringify=="function"?i.stringify(r,
e,t,n):ie.isScalar(r)?mc.stringifyString(r,e,t,n):r.toString(e,t,n);return a?ie.isScalar(r)||o[0]==="{"||o[0]==="["?`${a} ${o}`:`${a}
${e.indent}${o}`:o}Us.createStringifyContext=gc;Us.stringify=Sc});var Ir=b(Mr=>{"use strict";var G=O(),Pr=P(),Cr=ze(),Ze=We();function wc({key:s,value:e},t,n,i){let{allNullValues:r,doc:a,indent:o,indentStep:l,options:{commentString:c,indentSeq:h,simpleKeys:f}}=t,u=G.
isNode(s)&&s.comment||null;if(f){if(u)throw new Error("With simple keys, key nodes cannot have comments");if(G.isCollection(s)||!G.isNode(s)&&typeof s=="object"){let L="With simple keys, collection ca\
nnot be used as a key value";throw new Error(L)}}let d=!f&&(!s||u&&e==null&&!t.inFlow||G.isCollection(s)||(G.isScalar(s)?s.type===Pr.Scalar.BLOCK_FOLDED||s.type===Pr.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!d&&(f||!r),indent:o+l});let g=!1,p=!1,m=Cr.stringify(s,t,()=>g=!0,()=>p=!0);if(!d&&!t.inFlow&&m.length>1024){if(f)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");d=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),m===""?"?":d?`? ${m}`:m}else if(r&&!f||e==null&&d)return m=`? ${m}`,u&&!g?m+=Ze.lineComment(
m,t.indent,c(u)):p&&i&&i(),m;g&&(u=null),d?(u&&(m+=Ze.lineComment(m,t.indent,c(u))),m=`? ${m}
${o}:`):(m=`${m}:`,u&&(m+=Ze.lineComment(m,t.indent,c(u))));let y,S,k;G.isNode(e)?(y=!!e.spaceBefore,S=e.commentBefore,k=e.comment):(y=!1,S=null,k=null,e&&typeof e=="object"&&(e=a.createNode(e))),t.implicitKey=
!1,!d&&!u&&G.isScalar(e)&&(t.indentAtStart=m.length+1),p=!1,!h&&l.length>=2&&!t.inFlow&&!d&&G.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let w=!1,A=Cr.stringify(e,t,()=>w=!0,
()=>p=!0),T=" ";if(u||y||S){if(T=y?`
`:"",S){let L=c(S);T+=`
${Ze.indentComment(L,t.indent)}`}A===""&&!t.inFlow?T===`
`&&k&&(T=`

`):T+=`
${t.indent}`}else if(!d&&G.isCollection(e)){let L=A[0],v=A.indexOf(`
`),M=v!==-1,Q=t.inFlow??e.flow??e.items.length===0;if(M||!Q){let Se=!1;if(M&&(L==="&"||L==="!")){let I=A.indexOf(" ");L==="&"&&I!==-1&&I<v&&A[I+1]==="!"&&(I=A.indexOf(" ",I+1)),(I===-1||v<I)&&(Se=!0)}
Se||(T=`
${t.indent}`)}}else(A===""||A[0]===`
`)&&(T="");return m+=T+A,t.inFlow?w&&n&&n():k&&!w?m+=Ze.lineComment(m,t.indent,c(k)):p&&i&&i(),m}Mr.stringifyPair=wc});var Vs=b(Ys=>{"use strict";var $r=wt("process");function vc(s,...e){s==="debug"&&console.log(...e)}function kc(s,e){(s==="debug"||s==="warn")&&(typeof $r.emitWarning=="function"?$r.emitWarning(e):console.
warn(e))}Ys.debug=vc;Ys.warn=kc});var Vt=b(Yt=>{"use strict";var Ut=O(),_r=P(),Ft="<<",Kt={identify:s=>s===Ft||typeof s=="symbol"&&s.description===Ft,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new _r.
Scalar(Symbol(Ft)),{addToJSMap:xr}),stringify:()=>Ft},Ac=(s,e)=>(Kt.identify(e)||Ut.isScalar(e)&&(!e.type||e.type===_r.Scalar.PLAIN)&&Kt.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Kt.tag&&
t.default);function xr(s,e,t){let n=Dr(s,t);if(Ut.isSeq(n))for(let i of n.items)Js(s,e,i);else if(Array.isArray(n))for(let i of n)Js(s,e,i);else Js(s,e,n)}function Js(s,e,t){let n=Dr(s,t);if(!Ut.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,a]of i)e instanceof Map?e.has(r)||e.set(r,a):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:a,writable:!0,enumerable:!0,configurable:!0});return e}function Dr(s,e){return s&&Ut.isAlias(e)?e.resolve(s.doc,s):e}Yt.addMergeToJSMap=xr;Yt.isMergeKey=Ac;
Yt.merge=Kt});var Ws=b(Rr=>{"use strict";var Tc=Vs(),Br=Vt(),Nc=ze(),jr=O(),Hs=te();function Oc(s,e,{key:t,value:n}){if(jr.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(Br.isMergeKey(s,t))Br.addMergeToJSMap(s,
e,n);else{let i=Hs.toJS(t,"",s);if(e instanceof Map)e.set(i,Hs.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=qc(t,i,s),a=Hs.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:a,writable:!0,
enumerable:!0,configurable:!0}):e[r]=a}}return e}function qc(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(jr.isNode(s)&&t?.doc){let n=Nc.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
Tc.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}Rr.addPairToJSMap=Oc});var re=b(Gs=>{"use strict";var Fr=He(),Ec=Ir(),Lc=Ws(),Jt=O();function Pc(s,e,t){let n=Fr.createNode(s,void 0,t),i=Fr.createNode(e,void 0,t);return new Ht(n,i)}var Ht=class s{constructor(e,t=null){Object.
defineProperty(this,Jt.NODE_TYPE,{value:Jt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Jt.isNode(t)&&(t=t.clone(e)),Jt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return Lc.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?Ec.stringifyPair(this,e,t,n):JSON.stringify(this)}};Gs.Pair=Ht;Gs.createPair=Pc});var Qs=b(Ur=>{"use strict";var de=O(),Kr=ze(),Wt=We();function Cc(s,e,t){return(e.inFlow??s.flow?Ic:Mc)(s,e,t)}function Mc({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:a,
onComment:o}){let{indent:l,options:{commentString:c}}=t,h=Object.assign({},t,{indent:r,type:null}),f=!1,u=[];for(let g=0;g<e.length;++g){let p=e[g],m=null;if(de.isNode(p))!f&&p.spaceBefore&&u.push(""),
Gt(t,u,p.commentBefore,f),p.comment&&(m=p.comment);else if(de.isPair(p)){let S=de.isNode(p.key)?p.key:null;S&&(!f&&S.spaceBefore&&u.push(""),Gt(t,u,S.commentBefore,f))}f=!1;let y=Kr.stringify(p,h,()=>m=
null,()=>f=!0);m&&(y+=Wt.lineComment(y,r,c(m))),f&&m&&(f=!1),u.push(n+y)}let d;if(u.length===0)d=i.start+i.end;else{d=u[0];for(let g=1;g<u.length;++g){let p=u[g];d+=p?`
${l}${p}`:`
`}}return s?(d+=`
`+Wt.indentComment(c(s),l),o&&o()):f&&a&&a(),d}function Ic({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:a,options:{commentString:o}}=e;n+=r;let l=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),c=!1,h=0,f=[];for(let g=0;g<s.length;++g){let p=s[g],m=null;if(de.isNode(p))p.spaceBefore&&f.push(""),Gt(e,f,p.commentBefore,!1),p.comment&&(m=p.comment);else if(de.
isPair(p)){let S=de.isNode(p.key)?p.key:null;S&&(S.spaceBefore&&f.push(""),Gt(e,f,S.commentBefore,!1),S.comment&&(c=!0));let k=de.isNode(p.value)?p.value:null;k?(k.comment&&(m=k.comment),k.commentBefore&&
(c=!0)):p.value==null&&S?.comment&&(m=S.comment)}m&&(c=!0);let y=Kr.stringify(p,l,()=>m=null);c||(c=f.length>h||y.includes(`
`)),g<s.length-1?y+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=f.reduce((S,k)=>S+k.length+2,2)+(y.length+2)>e.options.lineWidth)),c&&(y+=",")),m&&(y+=Wt.lineComment(y,n,o(m))),f.push(
y),h=f.length}let{start:u,end:d}=t;if(f.length===0)return u+d;if(!c){let g=f.reduce((p,m)=>p+m.length+2,2);c=e.options.lineWidth>0&&g>e.options.lineWidth}if(c){let g=u;for(let p of f)g+=p?`
${r}${i}${p}`:`
`;return`${g}
${i}${d}`}else return`${u}${a}${f.join(" ")}${a}${d}`}function Gt({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Wt.indentComment(e(n),s);t.push(r.trimStart())}}
Ur.stringifyCollection=Cc});var oe=b(zs=>{"use strict";var $c=Qs(),_c=Ws(),xc=_t(),ae=O(),Qt=re(),Dc=P();function et(s,e){let t=ae.isScalar(e)?e.value:e;for(let n of s)if(ae.isPair(n)&&(n.key===e||n.key===t||ae.isScalar(n.key)&&
n.key.value===t))return n}var Xs=class extends xc.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(ae.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
a=new this(e),o=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||i)&&a.items.push(Qt.createPair(l,c,n))};if(t instanceof Map)for(let[l,c]of t)
o(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))o(l,t[l]);return typeof e.sortMapEntries=="function"&&a.items.sort(e.sortMapEntries),a}add(e,t){let n;ae.isPair(e)?n=e:!e||typeof e!="o\
bject"||!("key"in e)?n=new Qt.Pair(e,e?.value):n=new Qt.Pair(e.key,e.value);let i=et(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);ae.isScalar(
i.value)&&Dc.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let a=this.items.findIndex(o=>r(n,o)<0);a===-1?this.items.push(n):this.items.splice(a,0,n)}else this.items.push(n)}delete(e){
let t=et(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=et(this.items,e)?.value;return(!t&&ae.isScalar(i)?i.value:i)??void 0}has(e){return!!et(this.items,
e)}set(e,t){this.add(new Qt.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)_c.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)
return JSON.stringify(this);for(let i of this.items)if(!ae.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),$c.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};zs.YAMLMap=Xs;zs.findPair=
et});var qe=b(Vr=>{"use strict";var Bc=O(),Yr=oe(),jc={collection:"map",default:!0,nodeClass:Yr.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return Bc.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>Yr.YAMLMap.from(s,e,t)};Vr.map=jc});var le=b(Jr=>{"use strict";var Rc=He(),Fc=Qs(),Kc=_t(),zt=O(),Uc=P(),Yc=te(),Zs=class extends Kc.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(zt.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=Xt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Xt(e);if(typeof n!="number")return;let i=this.items[n];return!t&&zt.isScalar(
i)?i.value:i}has(e){let t=Xt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Xt(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];zt.isScalar(
i)&&Uc.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(Yc.toJS(r,String(i++),t));return n}toString(e,t,n){return e?Fc.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let a=0;for(let o of t){if(typeof i=="function"){let l=t instanceof Set?o:String(a++);o=i.call(t,l,o)}r.items.push(Rc.createNode(o,void 0,n))}}return r}};function Xt(s){
let e=zt.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}Jr.YAMLSeq=Zs});var Ee=b(Wr=>{"use strict";var Vc=O(),Hr=le(),Jc={collection:"seq",default:!0,nodeClass:Hr.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return Vc.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>Hr.YAMLSeq.from(s,e,t)};Wr.seq=Jc});var tt=b(Gr=>{"use strict";var Hc=Xe(),Wc={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),Hc.stringifyString(
s,e,t,n)}};Gr.string=Wc});var Zt=b(zr=>{"use strict";var Qr=P(),Xr={identify:s=>s==null,createNode:()=>new Qr.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Qr.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&Xr.test.test(s)?s:e.options.nullStr};zr.nullTag=Xr});var en=b(ea=>{"use strict";var Gc=P(),Zr={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new Gc.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&Zr.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};ea.boolTag=Zr});var Le=b(ta=>{"use strict";function Qc({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let a=r.indexOf(".");a<0&&(a=r.length,r+=".");let o=e-
(r.length-a-1);for(;o-- >0;)r+="0"}return r}ta.stringifyNumber=Qc});var sn=b(es=>{"use strict";var Xc=P(),tn=Le(),zc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:tn.stringifyNumber},Zc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():tn.stringifyNumber(s)}},ef={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new Xc.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:tn.stringifyNumber};es.float=ef;es.floatExp=Zc;es.floatNaN=
zc});var rn=b(ss=>{"use strict";var sa=Le(),ts=s=>typeof s=="bigint"||Number.isInteger(s),nn=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function na(s,e,t){let{value:n}=s;return ts(n)&&
n>=0?t+n.toString(e):sa.stringifyNumber(s)}var tf={identify:s=>ts(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>nn(s,2,8,t),stringify:s=>na(s,8,"0o")},
sf={identify:ts,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>nn(s,0,10,t),stringify:sa.stringifyNumber},nf={identify:s=>ts(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>nn(s,2,16,t),stringify:s=>na(s,16,"0x")};ss.int=sf;ss.intHex=nf;ss.intOct=tf});var ra=b(ia=>{"use strict";var rf=qe(),af=Zt(),of=Ee(),lf=tt(),cf=en(),an=sn(),on=rn(),ff=[rf.map,of.seq,lf.string,af.nullTag,cf.boolTag,on.intOct,on.int,on.intHex,an.floatNaN,an.floatExp,an.float];ia.
schema=ff});var la=b(oa=>{"use strict";var uf=P(),hf=qe(),pf=Ee();function aa(s){return typeof s=="bigint"||Number.isInteger(s)}var ns=({value:s})=>JSON.stringify(s),df=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:ns},{identify:s=>s==null,createNode:()=>new uf.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:ns},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:ns},{identify:aa,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>aa(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:ns}],mf={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},gf=[hf.map,pf.seq].concat(df,mf);oa.schema=gf});var cn=b(ca=>{"use strict";var st=wt("buffer"),ln=P(),yf=Xe(),bf={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof st.Buffer=="function")return st.Buffer.
from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let a=t,o;if(typeof st.Buffer=="function")o=a instanceof st.Buffer?
a.toString("base64"):st.Buffer.from(a.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<a.length;++c)l+=String.fromCharCode(a[c]);o=btoa(l)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=ln.Scalar.BLOCK_LITERAL),e!==ln.Scalar.QUOTE_DOUBLE){let l=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),c=Math.ceil(o.length/l),h=new Array(c);for(let f=0,u=0;f<c;++f,u+=l)h[f]=o.substr(u,l);o=h.join(e===ln.Scalar.BLOCK_LITERAL?`
`:" ")}return yf.stringifyString({comment:s,type:e,value:o},n,i,r)}};ca.binary=bf});var as=b(rs=>{"use strict";var is=O(),fn=re(),Sf=P(),wf=le();function fa(s,e){if(is.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!is.isPair(n)){if(is.isMap(n)){n.items.length>1&&e("E\
ach pair must have its own sequence indicator");let i=n.items[0]||new fn.Pair(new Sf.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=is.isPair(n)?n:new fn.Pair(n)}}else e("Expected a sequence for this tag");return s}function ua(s,e,t){let{replacer:n}=t,i=new wf.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let a of e){typeof n=="function"&&(a=n.call(e,String(r++),a));let o,l;if(Array.isArray(a))if(a.length===2)o=a[0],l=a[1];else throw new TypeError(
`Expected [key, value] tuple: ${a}`);else if(a&&a instanceof Object){let c=Object.keys(a);if(c.length===1)o=c[0],l=a[o];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
o=a;i.items.push(fn.createPair(o,l,t))}return i}var vf={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:fa,createNode:ua};rs.createPairs=ua;rs.pairs=vf;rs.resolvePairs=fa});var pn=b(hn=>{"use strict";var ha=O(),un=te(),nt=oe(),kf=le(),pa=as(),me=class s extends kf.YAMLSeq{constructor(){super(),this.add=nt.YAMLMap.prototype.add.bind(this),this.delete=nt.YAMLMap.prototype.
delete.bind(this),this.get=nt.YAMLMap.prototype.get.bind(this),this.has=nt.YAMLMap.prototype.has.bind(this),this.set=nt.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(
e);let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,a;if(ha.isPair(i)?(r=un.toJS(i.key,"",t),a=un.toJS(i.value,r,t)):r=un.toJS(i,"",t),n.has(r))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(r,a)}return n}static from(e,t,n){let i=pa.createPairs(e,t,n),r=new this;return r.items=i.items,r}};me.tag="tag:yaml.org,2002:omap";var Af={collection:"seq",identify:s=>s instanceof
Map,nodeClass:me,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=pa.resolvePairs(s,e),n=[];for(let{key:i}of t.items)ha.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new me,t)},createNode:(s,e,t)=>me.from(s,e,t)};hn.YAMLOMap=me;hn.omap=Af});var ba=b(dn=>{"use strict";var da=P();function ma({value:s,source:e},t){return e&&(s?ga:ya).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var ga={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new da.Scalar(!0),stringify:ma},ya={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new da.Scalar(!1),stringify:ma};dn.falseTag=ya;dn.trueTag=ga});var Sa=b(os=>{"use strict";var Tf=P(),mn=Le(),Nf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:mn.stringifyNumber},Of={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():mn.stringifyNumber(s)}},qf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new Tf.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:mn.stringifyNumber};os.float=qf;os.floatExp=Of;os.floatNaN=Nf});var va=b(rt=>{"use strict";var wa=Le(),it=s=>typeof s=="bigint"||Number.isInteger(s);function ls(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let a=BigInt(s);return i==="-"?BigInt(-1)*a:a}let r=parseInt(s,t);return i==="-"?-1*r:r}function gn(s,e,t){let{value:n}=s;if(it(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return wa.stringifyNumber(s)}var Ef={identify:it,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>ls(s,2,2,t),stringify:s=>gn(
s,2,"0b")},Lf={identify:it,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>ls(s,1,8,t),stringify:s=>gn(s,8,"0")},Pf={identify:it,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>ls(s,0,10,t),stringify:wa.stringifyNumber},Cf={identify:it,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>ls(
s,2,16,t),stringify:s=>gn(s,16,"0x")};rt.int=Pf;rt.intBin=Ef;rt.intHex=Cf;rt.intOct=Lf});var bn=b(yn=>{"use strict";var us=O(),cs=re(),fs=oe(),ge=class s extends fs.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;us.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new cs.Pair(e.key,null):t=new cs.Pair(e,null),fs.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=fs.findPair(this.items,e);return!t&&us.isPair(n)?us.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=fs.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new cs.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let a of t)
typeof i=="function"&&(a=i.call(t,a,a)),r.items.push(cs.createPair(a,null,n));return r}};ge.tag="tag:yaml.org,2002:set";var Mf={collection:"map",identify:s=>s instanceof Set,nodeClass:ge,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>ge.from(s,e,t),resolve(s,e){if(us.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new ge,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};yn.YAMLSet=ge;yn.set=Mf});var wn=b(hs=>{"use strict";var If=Le();function Sn(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=a=>e?BigInt(a):Number(a),r=n.replace(/_/g,"").split(":").reduce((a,o)=>a*i(60)+i(o),i(0));return t===
"-"?i(-1)*r:r}function ka(s){let{value:e}=s,t=a=>a;if(typeof e=="bigint")t=a=>BigInt(a);else if(isNaN(e)||!isFinite(e))return If.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(a=>String(a).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var $f={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>Sn(s,t),stringify:ka},_f={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>Sn(s,!1),stringify:ka},Aa={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
Aa.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,a,o]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,n-1,i,r||0,a||0,o||0,l),h=e[8];
if(h&&h!=="Z"){let f=Sn(h,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};hs.floatTime=_f;hs.intTime=$f;hs.timestamp=
Aa});var Oa=b(Na=>{"use strict";var xf=qe(),Df=Zt(),Bf=Ee(),jf=tt(),Rf=cn(),Ta=ba(),vn=Sa(),ps=va(),Ff=Vt(),Kf=pn(),Uf=as(),Yf=bn(),kn=wn(),Vf=[xf.map,Bf.seq,jf.string,Df.nullTag,Ta.trueTag,Ta.falseTag,ps.
intBin,ps.intOct,ps.int,ps.intHex,vn.floatNaN,vn.floatExp,vn.float,Rf.binary,Ff.merge,Kf.omap,Uf.pairs,Yf.set,kn.intTime,kn.floatTime,kn.timestamp];Na.schema=Vf});var xa=b(Nn=>{"use strict";var Pa=qe(),Jf=Zt(),Ca=Ee(),Hf=tt(),Wf=en(),An=sn(),Tn=rn(),Gf=ra(),Qf=la(),Ma=cn(),at=Vt(),Ia=pn(),$a=as(),qa=Oa(),_a=bn(),ds=wn(),Ea=new Map([["core",Gf.schema],["failsafe",
[Pa.map,Ca.seq,Hf.string]],["json",Qf.schema],["yaml11",qa.schema],["yaml-1.1",qa.schema]]),La={binary:Ma.binary,bool:Wf.boolTag,float:An.float,floatExp:An.floatExp,floatNaN:An.floatNaN,floatTime:ds.floatTime,
int:Tn.int,intHex:Tn.intHex,intOct:Tn.intOct,intTime:ds.intTime,map:Pa.map,merge:at.merge,null:Jf.nullTag,omap:Ia.omap,pairs:$a.pairs,seq:Ca.seq,set:_a.set,timestamp:ds.timestamp},Xf={"tag:yaml.org,20\
02:binary":Ma.binary,"tag:yaml.org,2002:merge":at.merge,"tag:yaml.org,2002:omap":Ia.omap,"tag:yaml.org,2002:pairs":$a.pairs,"tag:yaml.org,2002:set":_a.set,"tag:yaml.org,2002:timestamp":ds.timestamp};function zf(s,e,t){
let n=Ea.get(e);if(n&&!s)return t&&!n.includes(at.merge)?n.concat(at.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(Ea.keys()).filter(a=>a!=="yaml11").map(a=>JSON.stringify(
a)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(at.merge)),i.reduce((r,a)=>{let o=typeof a=="string"?La[a]:a;if(!o){let l=JSON.stringify(a),c=Object.keys(La).map(h=>JSON.stringify(h)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(o)||r.push(o),r},[])}Nn.coreKnownTags=Xf;Nn.getTags=zf});var En=b(Da=>{"use strict";var On=O(),Zf=qe(),eu=Ee(),tu=tt(),ms=xa(),su=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,qn=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:a,
toStringDefaults:o}){this.compat=Array.isArray(e)?ms.getTags(e,"compat"):e?ms.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?ms.coreKnownTags:{},this.tags=ms.getTags(t,this.
name,n),this.toStringOptions=o??null,Object.defineProperty(this,On.MAP,{value:Zf.map}),Object.defineProperty(this,On.SCALAR,{value:tu.string}),Object.defineProperty(this,On.SEQ,{value:eu.seq}),this.sortMapEntries=
typeof a=="function"?a:a===!0?su:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};Da.Schema=qn});var ja=b(Ba=>{"use strict";var nu=O(),Ln=ze(),ot=We();function iu(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=Ln.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift(ot.indentComment(l,""))}let a=!1,
o=null;if(s.contents){if(nu.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let h=r(s.contents.commentBefore);t.push(ot.indentComment(h,""))}i.forceBlockIndent=!!s.
comment,o=s.contents.comment}let l=o?void 0:()=>a=!0,c=Ln.stringify(s.contents,i,()=>o=null,l);o&&(c+=ot.lineComment(c,"",r(o))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(Ln.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push(ot.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&a&&(l=l.replace(/^\n+/,"")),l&&((!a||o)&&t[t.length-1]!==""&&t.push(""),t.push(ot.indentComment(
r(l),"")))}return t.join(`
`)+`
`}Ba.stringifyDocument=iu});var lt=b(Ra=>{"use strict";var ru=Je(),Pe=_t(),K=O(),au=re(),ou=te(),lu=En(),cu=ja(),Pn=Ct(),fu=Is(),uu=He(),Cn=Ms(),Mn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,K.NODE_TYPE,{value:K.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:a}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(a=this.directives.yaml.version)):this.directives=new Cn.Directives({version:a}),this.setSchema(a,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[K.NODE_TYPE]:{value:K.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=K.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){Ce(this.contents)&&this.contents.add(e)}addIn(e,t){Ce(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=Pn.anchorNames(this);e.anchor=!t||n.has(t)?Pn.findNewAnchor(
t||"a",n):t}return new ru.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let m=S=>typeof S=="number"||S instanceof String||S instanceof
Number,y=t.filter(m).map(String);y.length>0&&(t=t.concat(y)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:a,flow:o,keepUndefined:l,onTagObj:c,tag:h}=n??{},{onAnchor:f,
setAnchors:u,sourceObjects:d}=Pn.createNodeAnchors(this,a||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:f,onTagObj:c,replacer:i,schema:this.schema,sourceObjects:d},p=uu.createNode(
e,h,g);return o&&K.isCollection(p)&&(p.flow=!0),u(),p}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new au.Pair(i,r)}delete(e){return Ce(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Pe.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):Ce(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return K.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Pe.isEmptyPath(e)?!t&&K.isScalar(this.contents)?this.contents.value:this.contents:K.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return K.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Pe.isEmptyPath(e)?this.contents!==void 0:K.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Pe.collectionFromPath(
this.schema,[e],t):Ce(this.contents)&&this.contents.set(e,t)}setIn(e,t){Pe.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Pe.collectionFromPath(this.schema,Array.from(e),t):Ce(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Cn.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new Cn.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new lu.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:a}={}){let o={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},l=ou.toJS(this.contents,t??"",o);if(typeof r==
"function")for(let{count:c,res:h}of o.anchors.values())r(h,c);return typeof a=="function"?fu.applyReviver(a,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return cu.stringifyDocument(this,e)}};function Ce(s){if(K.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Ra.Document=Mn});var ut=b(ft=>{"use strict";var ct=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},In=class extends ct{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},$n=class extends ct{constructor(e,t,n){super("YAMLWarning",e,t,n)}},hu=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(o=>e.linePos(o));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,a=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&a.length>80){let o=Math.min(r-39,a.length-79);a="\u2026"+a.substring(o),r-=o-1}if(a.length>80&&
(a=a.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(a.substring(0,r))){let o=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);o.length>80&&(o=o.substring(0,79)+`\u2026
`),a=o+a}if(/[^ ]/.test(a)){let o=1,l=t.linePos[1];l?.line===n&&l.col>i&&(o=Math.max(1,Math.min(l.col-i,80-r)));let c=" ".repeat(r)+"^".repeat(o);t.message+=`:

${a}
${c}
`}};ft.YAMLError=ct;ft.YAMLParseError=In;ft.YAMLWarning=$n;ft.prettifyError=hu});var ht=b(Fa=>{"use strict";function pu(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:a,startOnNewline:o}){let l=!1,c=o,h=o,f="",u="",d=!1,g=!1,p=null,m=null,y=null,S=null,k=null,w=null,
A=null;for(let v of s)switch(g&&(v.type!=="space"&&v.type!=="newline"&&v.type!=="comma"&&r(v.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),p&&(c&&
v.type!=="comment"&&v.type!=="newline"&&r(p,"TAB_AS_INDENT","Tabs are not allowed as indentation"),p=null),v.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&v.source.includes("	")&&
(p=v),h=!0;break;case"comment":{h||r(v,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let M=v.source.substring(1)||" ";f?f+=u+M:f=M,u="",c=!1;break}case"newli\
ne":c?f?f+=v.source:(!w||t!=="seq-item-ind")&&(l=!0):u+=v.source,c=!0,d=!0,(m||y)&&(S=v),h=!0;break;case"anchor":m&&r(v,"MULTIPLE_ANCHORS","A node can have at most one anchor"),v.source.endsWith(":")&&
r(v.offset+v.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),m=v,A??(A=v.offset),c=!1,h=!1,g=!0;break;case"tag":{y&&r(v,"MULTIPLE_TAGS","A node can have at most one tag"),y=v,A??(A=v.
offset),c=!1,h=!1,g=!0;break}case t:(m||y)&&r(v,"BAD_PROP_ORDER",`Anchors and tags must be after the ${v.source} indicator`),w&&r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.source} in ${e??"collection"}`),w=
v,c=t==="seq-item-ind"||t==="explicit-key-ind",h=!1;break;case"comma":if(e){k&&r(v,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),k=v,c=!1,h=!1;break}default:r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.type} t\
oken`),c=!1,h=!1}let T=s[s.length-1],L=T?T.offset+T.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),p&&(c&&p.indent<=a||n?.type==="block-map"||n?.type==="block-seq")&&r(p,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,
found:w,spaceBefore:l,comment:f,hasNewline:d,anchor:m,tag:y,newlineAfterProp:S,end:L,start:A??L}}Fa.resolveProps=pu});var gs=b(Ka=>{"use strict";function _n(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(_n(e.key)||_n(e.value))return!0}return!1;default:return!0}}Ka.containsNewline=_n});var xn=b(Ua=>{"use strict";var du=gs();function mu(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&du.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Ua.flowIndentCheck=mu});var Dn=b(Va=>{"use strict";var Ya=O();function gu(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,a)=>r===a||Ya.isScalar(r)&&Ya.isScalar(a)&&r.value===a.value;return e.
some(r=>i(r.key,t))}Va.mapIncludes=gu});var Xa=b(Qa=>{"use strict";var Ja=re(),yu=oe(),Ha=ht(),bu=gs(),Wa=xn(),Su=Dn(),Ga="All mapping items must start at the same column";function wu({composeNode:s,composeEmptyNode:e},t,n,i,r){let a=r?.nodeClass??
yu.YAMLMap,o=new a(t.schema);t.atRoot&&(t.atRoot=!1);let l=n.offset,c=null;for(let h of n.items){let{start:f,key:u,sep:d,value:g}=h,p=Ha.resolveProps(f,{indicator:"explicit-key-ind",next:u??d?.[0],offset:l,
onError:i,parentIndent:n.indent,startOnNewline:!0}),m=!p.found;if(m){if(u&&(u.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in u&&u.
indent!==n.indent&&i(l,"BAD_INDENT",Ga)),!p.anchor&&!p.tag&&!d){c=p.end,p.comment&&(o.comment?o.comment+=`
`+p.comment:o.comment=p.comment);continue}(p.newlineAfterProp||bu.containsNewline(u))&&i(u??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else p.found?.indent!==n.
indent&&i(l,"BAD_INDENT",Ga);t.atKey=!0;let y=p.end,S=u?s(t,u,p,i):e(t,y,f,null,p,i);t.schema.compat&&Wa.flowIndentCheck(n.indent,u,i),t.atKey=!1,Su.mapIncludes(t,o.items,S)&&i(y,"DUPLICATE_KEY","Map \
keys must be unique");let k=Ha.resolveProps(d??[],{indicator:"map-value-ind",next:g,offset:S.range[2],onError:i,parentIndent:n.indent,startOnNewline:!u||u.type==="block-scalar"});if(l=k.end,k.found){m&&
(g?.type==="block-map"&&!k.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&p.start<k.found.offset-1024&&i(S.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let w=g?s(t,g,k,i):e(t,l,d,null,k,i);t.schema.compat&&Wa.flowIndentCheck(n.indent,g,i),l=w.range[2];let A=new Ja.
Pair(S,w);t.options.keepSourceTokens&&(A.srcToken=h),o.items.push(A)}else{m&&i(S.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),k.comment&&(S.comment?S.comment+=`
`+k.comment:S.comment=k.comment);let w=new Ja.Pair(S);t.options.keepSourceTokens&&(w.srcToken=h),o.items.push(w)}}return c&&c<l&&i(c,"IMPOSSIBLE","Map comment with trailing content"),o.range=[n.offset,
l,c??l],o}Qa.resolveBlockMap=wu});var Za=b(za=>{"use strict";var vu=le(),ku=ht(),Au=xn();function Tu({composeNode:s,composeEmptyNode:e},t,n,i,r){let a=r?.nodeClass??vu.YAMLSeq,o=new a(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=n.offset,c=null;for(let{start:h,value:f}of n.items){let u=ku.resolveProps(h,{indicator:"seq-item-ind",next:f,offset:l,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!u.found)if(u.anchor||
u.tag||f)f?.type==="block-seq"?i(u.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{c=u.end,u.comment&&(o.comment=u.comment);
continue}let d=f?s(t,f,u,i):e(t,u.end,h,null,u,i);t.schema.compat&&Au.flowIndentCheck(n.indent,f,i),l=d.range[2],o.items.push(d)}return o.range=[n.offset,l,c??l],o}za.resolveBlockSeq=Tu});var Me=b(eo=>{"use strict";function Nu(s,e,t,n){let i="";if(s){let r=!1,a="";for(let o of s){let{source:l,type:c}=o;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&n(o,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let h=l.substring(1)||" ";i?i+=a+h:i=h,a="";break}case"newline":i&&(a+=l),r=!0;break;default:n(o,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:i,offset:e}}eo.resolveEnd=Nu});var io=b(no=>{"use strict";var Ou=O(),qu=re(),to=oe(),Eu=le(),Lu=Me(),so=ht(),Pu=gs(),Cu=Dn(),Bn="Block collections are not allowed within flow collections",jn=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function Mu({composeNode:s,composeEmptyNode:e},t,n,i,r){let a=n.start.source==="{",o=a?"flow map":"flow sequence",l=r?.nodeClass??(a?to.YAMLMap:Eu.YAMLSeq),c=new l(t.schema);c.flow=!0;let h=t.
atRoot;h&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let f=n.offset+n.start.source.length;for(let m=0;m<n.items.length;++m){let y=n.items[m],{start:S,key:k,sep:w,value:A}=y,T=so.resolveProps(S,{flow:o,indicator:"\
explicit-key-ind",next:k??w?.[0],offset:f,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!T.found){if(!T.anchor&&!T.tag&&!w&&!A){m===0&&T.comma?i(T.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${o}`):
m<n.items.length-1&&i(T.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${o}`),T.comment&&(c.comment?c.comment+=`
`+T.comment:c.comment=T.comment),f=T.end;continue}!a&&t.options.strict&&Pu.containsNewline(k)&&i(k,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(m===0)
T.comma&&i(T.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${o}`);else if(T.comma||i(T.start,"MISSING_CHAR",`Missing , between ${o} items`),T.comment){let L="";e:for(let v of S)switch(v.type){case"comma":case"\
space":break;case"comment":L=v.source.substring(1);break e;default:break e}if(L){let v=c.items[c.items.length-1];Ou.isPair(v)&&(v=v.value??v.key),v.comment?v.comment+=`
`+L:v.comment=L,T.comment=T.comment.substring(L.length+1)}}if(!a&&!w&&!T.found){let L=A?s(t,A,T,i):e(t,T.end,w,null,T,i);c.items.push(L),f=L.range[2],jn(A)&&i(L.range,"BLOCK_IN_FLOW",Bn)}else{t.atKey=
!0;let L=T.end,v=k?s(t,k,T,i):e(t,L,S,null,T,i);jn(k)&&i(v.range,"BLOCK_IN_FLOW",Bn),t.atKey=!1;let M=so.resolveProps(w??[],{flow:o,indicator:"map-value-ind",next:A,offset:v.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(M.found){if(!a&&!T.found&&t.options.strict){if(w)for(let I of w){if(I===M.found)break;if(I.type==="newline"){i(I,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}T.start<M.found.offset-1024&&i(M.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
A&&("source"in A&&A.source?.[0]===":"?i(A,"MISSING_CHAR",`Missing space after : in ${o}`):i(M.start,"MISSING_CHAR",`Missing , or : between ${o} items`));let Q=A?s(t,A,M,i):M.found?e(t,M.end,w,null,M,i):
null;Q?jn(A)&&i(Q.range,"BLOCK_IN_FLOW",Bn):M.comment&&(v.comment?v.comment+=`
`+M.comment:v.comment=M.comment);let Se=new qu.Pair(v,Q);if(t.options.keepSourceTokens&&(Se.srcToken=y),a){let I=c;Cu.mapIncludes(t,I.items,v)&&i(L,"DUPLICATE_KEY","Map keys must be unique"),I.items.push(
Se)}else{let I=new to.YAMLMap(t.schema);I.flow=!0,I.items.push(Se);let wi=(Q??v).range;I.range=[v.range[0],wi[1],wi[2]],c.items.push(I)}f=Q?Q.range[2]:M.end}}let u=a?"}":"]",[d,...g]=n.end,p=f;if(d?.source===
u)p=d.offset+d.source.length;else{let m=o[0].toUpperCase()+o.substring(1),y=h?`${m} must end with a ${u}`:`${m} in block collection must be sufficiently indented and end with a ${u}`;i(f,h?"MISSING_CH\
AR":"BAD_INDENT",y),d&&d.source.length!==1&&g.unshift(d)}if(g.length>0){let m=Lu.resolveEnd(g,p,t.options.strict,i);m.comment&&(c.comment?c.comment+=`
`+m.comment:c.comment=m.comment),c.range=[n.offset,p,m.offset]}else c.range=[n.offset,p,p];return c}no.resolveFlowCollection=Mu});var ao=b(ro=>{"use strict";var Iu=O(),$u=P(),_u=oe(),xu=le(),Du=Xa(),Bu=Za(),ju=io();function Rn(s,e,t,n,i,r){let a=t.type==="block-map"?Du.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?Bu.resolveBlockSeq(
s,e,t,n,r):ju.resolveFlowCollection(s,e,t,n,r),o=a.constructor;return i==="!"||i===o.tagName?(a.tag=o.tagName,a):(i&&(a.tag=i),a)}function Ru(s,e,t,n,i){let r=n.tag,a=r?e.directives.tagName(r.source,u=>i(
r,"TAG_RESOLVE_FAILED",u)):null;if(t.type==="block-seq"){let{anchor:u,newlineAfterProp:d}=n,g=u&&r?u.offset>r.offset?u:r:u??r;g&&(!d||d.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let o=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!a||a==="!"||a===_u.YAMLMap.tagName&&o==="map"||a===xu.YAMLSeq.tagName&&o==="seq")
return Rn(s,e,t,i,a);let l=e.schema.tags.find(u=>u.tag===a&&u.collection===o);if(!l){let u=e.schema.knownTags[a];if(u?.collection===o)e.schema.tags.push(Object.assign({},u,{default:!1})),l=u;else return u?
i(r,"BAD_COLLECTION_TYPE",`${u.tag} used for ${o} collection, but expects ${u.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${a}`,!0),Rn(s,e,t,i,a)}let c=Rn(s,e,t,i,a,l),h=l.resolve?.(
c,u=>i(r,"TAG_RESOLVE_FAILED",u),e.options)??c,f=Iu.isNode(h)?h:new $u.Scalar(h);return f.range=c.range,f.tag=a,l?.format&&(f.format=l.format),f}ro.composeCollection=Ru});var Kn=b(oo=>{"use strict";var Fn=P();function Fu(s,e,t){let n=e.offset,i=Ku(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?Fn.Scalar.BLOCK_FOLDED:Fn.
Scalar.BLOCK_LITERAL,a=e.source?Uu(e.source):[],o=a.length;for(let p=a.length-1;p>=0;--p){let m=a[p][1];if(m===""||m==="\r")o=p;else break}if(o===0){let p=i.chomp==="+"&&a.length>0?`
`.repeat(Math.max(1,a.length-1)):"",m=n+i.length;return e.source&&(m+=e.source.length),{value:p,type:r,comment:i.comment,range:[n,m,m]}}let l=e.indent+i.indent,c=e.offset+i.length,h=0;for(let p=0;p<o;++p){
let[m,y]=a[p];if(y===""||y==="\r")i.indent===0&&m.length>l&&(l=m.length);else{m.length<l&&t(c+m.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(l=m.length),h=p,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=m.length+y.length+1}for(let p=a.length-1;p>=o;--p)a[p][0].
length>l&&(o=p+1);let f="",u="",d=!1;for(let p=0;p<h;++p)f+=a[p][0].slice(l)+`
`;for(let p=h;p<o;++p){let[m,y]=a[p];c+=m.length+y.length+1;let S=y[y.length-1]==="\r";if(S&&(y=y.slice(0,-1)),y&&m.length<l){let w=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(c-y.length-(S?2:1),"BAD_INDENT",w),m=""}r===Fn.Scalar.BLOCK_LITERAL?(f+=u+m.slice(l)+y,u=`
`):m.length>l||y[0]==="	"?(u===" "?u=`
`:!d&&u===`
`&&(u=`

`),f+=u+m.slice(l)+y,u=`
`,d=!0):y===""?u===`
`?f+=`
`:u=`
`:(f+=u+y,u=" ",d=!1)}switch(i.chomp){case"-":break;case"+":for(let p=o;p<a.length;++p)f+=`
`+a[p][0].slice(l);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let g=n+i.length+e.source.length;return{value:f,type:r,comment:i.comment,range:[n,g,g]}}function Ku({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],a=0,o="",l=-1;for(let u=1;u<i.length;++u){let d=i[u];if(!o&&(d==="-"||d==="+"))o=d;else{let g=Number(d);!a&&g?a=g:l===-1&&(l=s+u)}}l!==-1&&n(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let c=!1,h="",f=i.length;for(let u=1;u<e.length;++u){let d=e[u];switch(d.type){case"space":c=!0;case"newline":f+=d.source.length;
break;case"comment":t&&!c&&n(d,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=d.source.length,h=d.source.substring(1);break;case"error":n(d,"UNEXPECTED_TOK\
EN",d.message),f+=d.source.length;break;default:{let g=`Unexpected token in block scalar header: ${d.type}`;n(d,"UNEXPECTED_TOKEN",g);let p=d.source;p&&typeof p=="string"&&(f+=p.length)}}}return{mode:r,
indent:a,chomp:o,comment:h,length:f}}function Uu(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let a=1;a<e.length;a+=2)r.push([e[a],e[a+1]]);return r}
oo.resolveBlockScalar=Fu});var Yn=b(co=>{"use strict";var Un=P(),Yu=Me();function Vu(s,e,t){let{offset:n,type:i,source:r,end:a}=s,o,l,c=(u,d,g)=>t(n+u,d,g);switch(i){case"scalar":o=Un.Scalar.PLAIN,l=Ju(r,c);break;case"single-qu\
oted-scalar":o=Un.Scalar.QUOTE_SINGLE,l=Hu(r,c);break;case"double-quoted-scalar":o=Un.Scalar.QUOTE_DOUBLE,l=Wu(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let h=n+r.length,f=Yu.resolveEnd(a,h,e,t);return{value:l,type:o,comment:f.comment,range:[n,h,f.offset]}}function Ju(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),lo(s)}function Hu(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),lo(s.slice(1,-1)).replace(/''/g,"'")}function lo(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),a=" ",o=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(i,"");c===""?a===`
`?r+=a:a=`
`:(r+=a+c,a=" "),o=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=o,t=l.exec(s),r+a+(t?.[1]??"")}function Wu(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:a}=Gu(s,n);t+=r,n=a}else if(i==="\\"){let r=s[++n],a=Qu[r];if(a)t+=a;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let o=r==="x"?2:r==="u"?4:8;t+=Xu(s,n+1,o,e),n+=o}else{let o=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${o}`),t+=o}}else if(i===" "||i==="	"){let r=n,a=s[n+1];for(;a===" "||a==="	";)a=s[++n+1];a!==`
`&&!(a==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function Gu(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var Qu={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Xu(s,e,t,n){let i=s.substr(e,t),a=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(a)}catch{let o=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${o}`),o}}co.resolveFlowScalar=Vu});var ho=b(uo=>{"use strict";var ye=O(),fo=P(),zu=Kn(),Zu=Yn();function eh(s,e,t,n){let{value:i,type:r,comment:a,range:o}=e.type==="block-scalar"?zu.resolveBlockScalar(s,e,n):Zu.resolveFlowScalar(e,s.options.
strict,n),l=t?s.directives.tagName(t.source,f=>n(t,"TAG_RESOLVE_FAILED",f)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[ye.SCALAR]:l?c=th(s.schema,i,l,t,n):e.type==="scalar"?c=sh(s,i,e,n):c=s.schema[ye.
SCALAR];let h;try{let f=c.resolve(i,u=>n(t??e,"TAG_RESOLVE_FAILED",u),s.options);h=ye.isScalar(f)?f:new fo.Scalar(f)}catch(f){let u=f instanceof Error?f.message:String(f);n(t??e,"TAG_RESOLVE_FAILED",u),
h=new fo.Scalar(i)}return h.range=o,h.source=i,r&&(h.type=r),l&&(h.tag=l),c.format&&(h.format=c.format),a&&(h.comment=a),h}function th(s,e,t,n,i){if(t==="!")return s[ye.SCALAR];let r=[];for(let o of s.
tags)if(!o.collection&&o.tag===t)if(o.default&&o.test)r.push(o);else return o;for(let o of r)if(o.test?.test(e))return o;let a=s.knownTags[t];return a&&!a.collection?(s.tags.push(Object.assign({},a,{default:!1,
test:void 0})),a):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[ye.SCALAR])}function sh({atKey:s,directives:e,schema:t},n,i,r){let a=t.tags.find(o=>(o.default===!0||s&&
o.default==="key")&&o.test?.test(n))||t[ye.SCALAR];if(t.compat){let o=t.compat.find(l=>l.default&&l.test?.test(n))??t[ye.SCALAR];if(a.tag!==o.tag){let l=e.tagString(a.tag),c=e.tagString(o.tag),h=`Valu\
e may be parsed as either ${l} or ${c}`;r(i,"TAG_RESOLVE_FAILED",h,!0)}}return a}uo.composeScalar=eh});var mo=b(po=>{"use strict";function nh(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}po.emptyScalarPosition=nh});var bo=b(Jn=>{"use strict";var ih=Je(),rh=O(),ah=ao(),go=ho(),oh=Me(),lh=mo(),ch={composeNode:yo,composeEmptyNode:Vn};function yo(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:a,anchor:o,tag:l}=t,c,h=!0;
switch(e.type){case"alias":c=fh(s,e,n),(o||l)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=go.composeScalar(s,e,l,n),o&&(c.anchor=o.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=ah.composeCollection(ch,s,e,t,n),o&&(c.anchor=o.source.substring(
1))}catch(f){let u=f instanceof Error?f.message:String(f);n(e,"RESOURCE_EXHAUSTION",u)}break;default:{let f=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",f),h=
!1}}return c??(c=Vn(s,e.offset,void 0,null,t,n)),o&&c.anchor===""&&n(o,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!rh.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&n(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),a&&(e.type==="scalar"&&e.source===""?c.comment=a:c.commentBefore=a),s.options.keepSourceTokens&&
h&&(c.srcToken=e),c}function Vn(s,e,t,n,{spaceBefore:i,comment:r,anchor:a,tag:o,end:l},c){let h={type:"scalar",offset:lh.emptyScalarPosition(e,t,n),indent:-1,source:""},f=go.composeScalar(s,h,o,c);return a&&
(f.anchor=a.source.substring(1),f.anchor===""&&c(a,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(f.spaceBefore=!0),r&&(f.comment=r,f.range[2]=l),f}function fh({options:s},{offset:e,source:t,end:n},i){
let r=new ih.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let a=e+t.length,
o=oh.resolveEnd(n,a,s.strict,i);return r.range=[e,a,o.offset],o.comment&&(r.comment=o.comment),r}Jn.composeEmptyNode=Vn;Jn.composeNode=yo});var vo=b(wo=>{"use strict";var uh=lt(),So=bo(),hh=Me(),ph=ht();function dh(s,e,{offset:t,start:n,value:i,end:r},a){let o=Object.assign({_directives:e},s),l=new uh.Document(void 0,o),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},h=ph.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:a,parentIndent:0,startOnNewline:!0});h.found&&(l.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!h.hasNewline&&a(h.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=i?So.composeNode(c,i,h,a):
So.composeEmptyNode(c,h.end,n,null,h,a);let f=l.contents.range[2],u=hh.resolveEnd(r,f,!1,a);return u.comment&&(l.comment=u.comment),l.range=[t,f,u.offset],l}wo.composeDoc=dh});var Wn=b(To=>{"use strict";var mh=wt("process"),gh=Ms(),yh=lt(),pt=ut(),ko=O(),bh=vo(),Sh=Me();function dt(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function Ao(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var Hn=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let a=dt(t);r?this.warnings.push(new pt.YAMLWarning(a,n,i)):this.errors.push(new pt.YAMLParseError(a,n,i))},this.directives=
new gh.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=Ao(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(ko.isCollection(r)&&!r.flow&&r.items.length>0){let a=r.items[0];ko.isPair(a)&&(a=a.key);let o=a.commentBefore;a.commentBefore=o?`${n}\

${o}`:n}else{let a=r.commentBefore;r.commentBefore=a?`${n}
${a}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Ao(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(mh.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=dt(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=bh.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new pt.YAMLParseError(dt(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new pt.YAMLParseError(
dt(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=Sh.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new pt.YAMLParseError(dt(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new yh.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};To.Composer=Hn});var qo=b(ys=>{"use strict";var wh=Kn(),vh=Yn(),kh=ut(),No=Xe();function Ah(s,e=!0,t){if(s){let n=(i,r,a)=>{let o=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(o,r,a);else throw new kh.YAMLParseError(
[o,o+1],r,a)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return vh.resolveFlowScalar(s,e,n);case"block-scalar":return wh.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function Th(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:a="PLAIN"}=e,o=No.stringifyString({type:a,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(o[0]){case"|":case">":{let c=o.indexOf(`
`),h=o.substring(0,c),f=o.substring(c+1)+`
`,u=[{type:"block-scalar-header",offset:r,indent:n,source:h}];return Oo(u,l)||u.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:u,source:f}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:o,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:o,
end:l};default:return{type:"scalar",offset:r,indent:n,source:o,end:l}}}function Nh(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:a}=t,o="indent"in s?s.indent:null;if(n&&typeof o=="numb\
er"&&(o+=2),!a)switch(s.type){case"single-quoted-scalar":a="QUOTE_SINGLE";break;case"double-quoted-scalar":a="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");a=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:a="PLAIN"}let l=No.stringifyString({type:a,value:e},{implicitKey:i||o===null,indent:o!==
null&&o>0?" ".repeat(o):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":Oh(s,l);break;case'"':Gn(s,l,"double-quoted-scalar");break;case"'":Gn(s,l,"single-quoted-scalar");
break;default:Gn(s,l,"scalar")}}function Oh(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,a="indent"in s?s.indent:-1,o=[
{type:"block-scalar-header",offset:r,indent:a,source:n}];Oo(o,"end"in s?s.end:void 0)||o.push({type:"newline",offset:-1,indent:a,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:a,props:o,source:i})}}function Oo(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function Gn(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}ys.createScalarToken=Th;ys.resolveAsScalar=Ah;ys.setScalarValue=Nh});var Lo=b(Eo=>{"use strict";var qh=s=>"type"in s?Ss(s):bs(s);function Ss(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=Ss(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=bs(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=bs(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=bs(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function bs({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
Ss(e)),t)for(let r of t)i+=r.source;return n&&(i+=Ss(n)),i}Eo.stringify=qh});var Io=b(Mo=>{"use strict";var Qn=Symbol("break visit"),Eh=Symbol("skip children"),Po=Symbol("remove item");function be(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),Co(Object.
freeze([]),s,e)}be.BREAK=Qn;be.SKIP=Eh;be.REMOVE=Po;be.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};be.parentCollection=(s,e)=>{let t=be.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function Co(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let a=0;a<r.items.length;++a){let o=Co(Object.freeze(s.concat([[i,a]])),r.items[a],t);if(typeof o=="number")a=o-1;else{if(o===Qn)return Qn;o===Po&&(r.
items.splice(a,1),a-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}Mo.visit=be});var ws=b(D=>{"use strict";var Xn=qo(),Lh=Lo(),Ph=Io(),zn="\uFEFF",Zn="",ei="",ti="",Ch=s=>!!s&&"items"in s,Mh=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Ih(s){switch(s){case zn:return"<BOM>";case Zn:return"<DOC>";case ei:return"<FLOW_END>";case ti:return"<SCALAR>";default:return JSON.stringify(s)}}function $h(s){
switch(s){case zn:return"byte-order-mark";case Zn:return"doc-mode";case ei:return"flow-error-end";case ti:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}D.createScalarToken=Xn.createScalarToken;D.resolveAsScalar=Xn.resolveAsScalar;
D.setScalarValue=Xn.setScalarValue;D.stringify=Lh.stringify;D.visit=Ph.visit;D.BOM=zn;D.DOCUMENT=Zn;D.FLOW_END=ei;D.SCALAR=ti;D.isCollection=Ch;D.isScalar=Mh;D.prettyToken=Ih;D.tokenType=$h});var ii=b(_o=>{"use strict";var mt=ws();function V(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var $o=new Set("0123456789ABCDEFabcdef"),_h=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),vs=new Set(",[]{}"),
xh=new Set(` ,[]{}
\r	`),si=s=>!s||xh.has(s),ni=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let n=this.next??"stream";for(;n&&(t||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let n=0;for(;t===" ";)t=this.buffer[++n+e];if(t==="\r"){let i=this.buffer[n+e+1];if(i===`
`||!i&&!this.atEnd)return e+n+1}return t===`
`||n>=this.indentNext||!t&&!this.atEnd?e+n:-1}if(t==="-"||t==="."){let n=this.buffer.substr(e,3);if((n==="---"||n==="...")&&V(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===mt.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield mt.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&V(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!V(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&V(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(si),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&V(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield mt.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(si),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let a=this.charAt(1);if(this.flowKey||V(a)||a===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>V(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let a=this.buffer[r+1];if(!a&&!this.atEnd)return this.setNext("block-scalar");if(a===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,a=this.buffer[r];a==="\r"&&(a=this.buffer[--r]);let o=r;for(;a===" ";)a=this.buffer[--r];if(a===`
`&&r>=this.pos&&r+1+t>o)e=r;else break}while(!0);return yield mt.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(V(r)||e&&vs.has(r))break;t=n}else if(V(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&vs.has(r))break;if(i===`
`){let a=this.continueScalar(n+1);if(a===-1)break;n=Math.max(n,a-2)}}else{if(e&&vs.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield mt.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(si),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(V(n)||t&&vs.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!V(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(_h.has(t))t=this.buffer[++e];else if(t==="%"&&$o.has(this.buffer[e+1])&&$o.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};_o.Lexer=ni});var ai=b(xo=>{"use strict";var ri=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};xo.LineCounter=ri});var li=b(Fo=>{"use strict";var Dh=wt("process"),Do=ws(),Bh=ii();function ce(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function Bo(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function Ro(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function ks(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:
return[]}}function Ie(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.
type==="space";);return s.splice(e,s.length)}function As(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function jo(s){if(s.start.type==="flow-seq-st\
art")for(let e of s.items)e.sep&&!e.value&&!ce(e.start,"explicit-key-ind")&&!ce(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,Ro(e.value)?e.value.end?As(e.value.end,e.sep):e.value.end=e.
sep:As(e.start,e.sep),delete e.sep)}var oi=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Bh.
Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){if(this.source=e,Dh.env.LOG_TOKENS&&
console.log("|",Do.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=Do.tokenType(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??
this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.peek(1);switch(t.type==="block-scala\
r"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&jo(t),n.type){case"document":n.value=t;break;case"block-scalar":n.props.push(
t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{Object.assign(i,{key:t,sep:[]}),this.onKeyLine=
!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collection":{let i=n.items[n.items.length-1];!i||i.value?
n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&Bo(i.start)===-1&&(t.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<
t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{Bo(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=ks(this.peek(2)),n=Ie(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=[this.sourceToken];let r={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){As(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let a=[];for(let o=0;o<t.sep.length;++o){let l=t.sep[o];switch(l.type){case"newline":a.push(o);break;case"\
space":break;case"comment":l.indent>e.indent&&(a.length=0);break;default:a.length=0}}a.length>=2&&(r=t.sep.splice(a[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ce(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Ro(t.key)&&!ce(t.sep,"newline")){let a=Ie(t.start),o=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:a,key:o,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(ce(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let a=Ie(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:a,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):ce(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let a=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:a,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(a):(Object.assign(t,{key:a,sep:[]}),this.onKeyLine=
!0);return}default:{let a=this.startBlockValue(e);if(a){if(a.type==="block-seq"){if(!t.explicitKey&&t.sep&&!ce(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(a);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){As(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||ce(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=ks(n),r=Ie(i);jo(e);let a=e.end.splice(1,e.end.length);a.push(this.sourceToken);let o={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:a}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=o}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=ks(e),n=Ie(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=ks(e),n=Ie(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Fo.Parser=oi});var Jo=b(yt=>{"use strict";var Ko=Wn(),jh=lt(),gt=ut(),Rh=Vs(),Fh=O(),Kh=ai(),Uo=li();function Yo(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new Kh.LineCounter||null,prettyErrors:e}}
function Uh(s,e={}){let{lineCounter:t,prettyErrors:n}=Yo(e),i=new Uo.Parser(t?.addNewLine),r=new Ko.Composer(e),a=Array.from(r.compose(i.parse(s)));if(n&&t)for(let o of a)o.errors.forEach(gt.prettifyError(
s,t)),o.warnings.forEach(gt.prettifyError(s,t));return a.length>0?a:Object.assign([],{empty:!0},r.streamInfo())}function Vo(s,e={}){let{lineCounter:t,prettyErrors:n}=Yo(e),i=new Uo.Parser(t?.addNewLine),
r=new Ko.Composer(e),a=null;for(let o of r.compose(i.parse(s),!0,s.length))if(!a)a=o;else if(a.options.logLevel!=="silent"){a.errors.push(new gt.YAMLParseError(o.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(a.errors.forEach(gt.prettifyError(s,t)),a.warnings.forEach(gt.prettifyError(s,t))),a}function Yh(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=Vo(s,t);if(!i)return null;if(i.warnings.forEach(r=>Rh.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function Vh(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return Fh.isDocument(s)&&!n?s.toString(t):new jh.Document(
s,n,t).toString(t)}yt.parse=Yh;yt.parseAllDocuments=Uh;yt.parseDocument=Vo;yt.stringify=Vh});var fi=b(E=>{"use strict";var Jh=Wn(),Hh=lt(),Wh=En(),ci=ut(),Gh=Je(),fe=O(),Qh=re(),Xh=P(),zh=oe(),Zh=le(),ep=ws(),tp=ii(),sp=ai(),np=li(),Ts=Jo(),Ho=Ke();E.Composer=Jh.Composer;E.Document=Hh.Document;
E.Schema=Wh.Schema;E.YAMLError=ci.YAMLError;E.YAMLParseError=ci.YAMLParseError;E.YAMLWarning=ci.YAMLWarning;E.Alias=Gh.Alias;E.isAlias=fe.isAlias;E.isCollection=fe.isCollection;E.isDocument=fe.isDocument;
E.isMap=fe.isMap;E.isNode=fe.isNode;E.isPair=fe.isPair;E.isScalar=fe.isScalar;E.isSeq=fe.isSeq;E.Pair=Qh.Pair;E.Scalar=Xh.Scalar;E.YAMLMap=zh.YAMLMap;E.YAMLSeq=Zh.YAMLSeq;E.CST=ep;E.Lexer=tp.Lexer;E.LineCounter=
sp.LineCounter;E.Parser=np.Parser;E.parse=Ts.parse;E.parseAllDocuments=Ts.parseAllDocuments;E.parseDocument=Ts.parseDocument;E.stringify=Ts.stringify;E.visit=Ho.visit;E.visitAsync=Ho.visitAsync});import{readFile as Np,stat as Op}from"node:fs/promises";import{dirname as qp,resolve as Ep}from"node:path";function Tt(s,e,t,n,i){typeof t=="string"&&n.length>0&&!n.includes(t)&&s.report(e,`unknown hasher ${q(t)}. ${F(t,n)}`,i)}function ke(s,e,t,n){let i=t===void 0?n:[t].flat();for(let[r,a]of i.entries())Tt(
s,[...e,r],a,n);return i}var Wi=.01,Gi=.9,Fe=z(U(),{description:"The hashers that this is for; all if left out.",examples:[["pdq"]]}),ee=s=>N(B(s)),Nl=R({hashers:N(Fe),"min-auc":ee("The area under the ROC curve."),"max-equal-\
error-rate":ee("The rate at which misses and false matches are equally common."),"min-recall":ee("The share of edited copies that match at the target false-match rate."),"min-recall-at-precision":ee("\
The same at the target precision."),"min-average-precision":ee("Micro-average precision."),"min-separation":ee("Mean similarity of edited copies, less that of different images."),"max-misidentified":ee(
"The share of edited copies that are nearer to another image than to their own."),"max-look-alike-gap":ee("How far any category's mean similarity may lie above that between categories."),"min-effectiv\
e-bits":N(Re({minimum:0,description:"The effective number of bits."}))},{minProperties:1}),Nt=(s,e)=>je({minimum:1,description:s,examples:[e]}),Ol=R({database:Nt("Known images that each query is compa\
red with.",1e6),queries:Nt("Unrelated images that are looked up.",1e9),"flag-after":N(Nt("An account is flagged at this many matching images.",30)),accounts:N(Nt("The accounts that share the queries e\
venly.",1e6))},{description:"Estimates the false matches of a system of this size.",examples:[{database:1e6,queries:1e9}],dependencies:{"flag-after":["accounts"],accounts:["flag-after"]}}),Hi=U({minLength:1}),
Qi=R({"max-false-match-rate":B("The largest share of pairs of different images that may match.",{default:Wi}),extra:N(z(Hi,{description:"More images, named as `fixtures` are. They are hashed but not e\
dited.",examples:["more-photos"]})),same:N(he(z(Hi),{description:"Groups of views of one item, each a folder, a glob or a list. They are no false matches.",examples:[[["a.jpg","b.jpg"]]]})),"target-fa\
lse-match-rate":N(B("The rate for recall, ranking and threshold advice; `max-false-match-rate` if left out.",{examples:[1e-4]})),"target-precision":B("The precision at which recall is also given.",{default:Gi}),
scale:N(Ol),expect:N(z(Nl,{description:"Limits on each hasher's figures; a list, to give hashers their own.",examples:[{"min-auc":.95}]}))});function Xi(s,e,t){let n=typeof e=="object"?e:{},i=n["max-f\
alse-match-rate"]??Wi,r=[n.expect??[]].flat().flatMap((a,o)=>{let l=Array.isArray(n.expect)?["distinct","expect",o]:["distinct","expect"],c=ke(s,[...l,"hashers"],a.hashers,t),h=Di.filter(f=>a[f]!==void 0);
return h.length===0&&s.report(l,"this expects nothing. For example, add min-auc: 0.95"),h.map(f=>({expect:f,limit:a[f],line:s.lineOf([...l,f]),hashers:c}))});return{...e?{gate:{limit:i,line:s.lineOf([
"distinct","max-false-match-rate"])}}:{},targetRate:n["target-false-match-rate"]??i,targetPrecision:n["target-precision"]??Gi,scale:n.scale,limits:r}}import{isDeepStrictEqual as gp}from"node:util";var tr=vt(Tl(),1);import{posix as ql}from"node:path";var Es=["match","differ"],zi=["a","b","expect"],Zi=20,El=he(U({minLength:1}),{minItems:2,maxItems:2,examples:[["a.jpg","b.jpg"]]}),er=s=>N(he(El,{minItems:1,description:s,examples:[[["a.jpg","b.jpg"]]]})),
sr=R({match:er("Pairs of files that must match, such as real re-uploads."),differ:er("Pairs that must not, such as known collisions and look-alikes."),file:N(U({minLength:1,description:"A CSV file of \
more pairs, with the columns a, b and expect.",examples:["pairs.csv"]})),hashers:N(Fe)},{minProperties:1,description:"Files that must or must not match.",examples:[{match:[["a.jpg","b.jpg"]]}]});function nr({
paths:s,expect:e,hashers:t}){let n=s.map(i=>ql.join(i.normalize().replaceAll("\\","/"),".")).sort();return{digest:Ci(JSON.stringify([e,n])).slice(0,12),hashers:t}}function ir(s,e,t,n){if(!t)return[];let i=ke(
s,["pairs","hashers"],t.hashers,n),r=Es.flatMap(o=>(t[o]??[]).map((l,c)=>{let h=["pairs",o,c],f=u=>s.report(h,u);return{paths:l,expect:o,line:s.lineOf(h),report:f}}));r.length===0&&t.file===void 0&&s.
report(["pairs"],'no pair is listed. Add "match", "differ" or "file".');let a=t.file===void 0?[]:Ll(s,e,t.file);return[...r,...a].map(o=>({...o,hashers:i}))}function Ll(s,e,t){let n=["pairs","file"],i=d=>s.
refuse(n,d),r=Fi(e,t),a=ve(r,ue(t));if(a)return i(a);let o=qi(r).replace(/\r\n?/g,`
`),c=[",",";","	","|"].map(d=>{let{data:g,errors:p}=tr.default.parse(o,{delimiter:d,transform:S=>S.trim()}),m=S=>zi.map(k=>S.findIndex(w=>w.toLowerCase()===k)),y=g.findIndex(S=>!m(S).includes(-1));return{
data:g,errors:p,header:y,columns:m(g[y]??[])}}).find(({header:d})=>d>=0);if(!c)return i(`${q(t)} has no header row. Save it as UTF-8 CSV with the columns ${zi.join(", ")}.`);let[h]=c.errors;if(h)return i(
`${q(t)}, row ${(h.row??0)+1}: ${h.message}. Check its quotes.`);let f=[...c.data.entries()].filter(([d,g])=>d>c.header&&g.some(Boolean));if(f.length===0)return i(`${q(t)} lists no pair. Add rows belo\
w its header.`);let u=0;return f.flatMap(([d,g])=>{let p=w=>{++u<=Zi?s.report(n,we`${ue(t)}, row ${d+1}: ${w}`):u===Zi+1&&s.report(n,`${q(t)} has more mistakes than these.`)},[m="",y="",S=""]=c.columns.
map(w=>g[w]),k=Es.find(w=>w===S.toLowerCase());return m&&y&&k?[{paths:[m,y],expect:k,line:s.lineOf(n),report:p,fromFile:!0}]:(p(m&&y?we`"expect" cannot be ${ki(S)}. ${F(S,Es)}`:['it needs a path under\
 both "a" and "b".']),[])})}var C=vt(fi(),1);var ui=class extends Be{problems;constructor(e){let t=({file:i,line:r,column:a,parts:o})=>Ti(we`${i}:${r}:${a}: ${o}`,vi),n=Ii(Mi(e,["line","column"]),i=>De(t(i)));super(Ai(n.map(t),`
`)),this.problems=n.map(({parts:i,...r})=>({...r,message:De(i)}))}},j=s=>typeof s=="object"&&s!==null&&!Array.isArray(s),ip=1e4,rp={DUPLICATE_KEY:"Remove or rename one of the two.",TAB_AS_INDENT:"Inde\
nt with spaces.",TAG_RESOLVE_FAILED:'Put text that starts with "!" in quotes.',BAD_DQ_ESCAPE:"Write paths with forward slashes, or in single quotes.",MULTIPLE_DOCS:'Remove the "---" line.'};function ap(s){
return s.replace(/\r(?!\n)/g,`
`).replace(/(?<=^|[:,{[-])[ \u00a0]+/gm,e=>" ".repeat(e.length))}function $e(s,e){let t=new C.LineCounter,n={lineCounter:t,merge:!0,prettyErrors:!1,stringKeys:!0},i=C.parseDocument(ap(s),n),r=[],a=(f,u)=>{
let{line:d,col:g}=t.linePos(f);r.push({file:e,line:Math.max(1,d),column:Math.max(1,g),parts:we`${u}`})},o=()=>{if(r.length>0)throw new ui(r)},[l]=[...i.errors,...i.warnings].sort((f,u)=>f.pos[0]-u.pos[0]);
if(l){let u=(/^```/m.test(s)?"Remove the lines that start with ```.":void 0)??rp[l.code]??"Check the indentation, brackets and quotes here.";a(l.pos[0],`not valid YAML: ${l.message.split(/[;\n]/)[0]}.\
 ${u}`)}C.visit(i,{Alias(f,u){u.resolve(i)||a(u.range[0],'no such anchor. Put text that starts with "*" in quotes.')}}),o();let c;try{c=JSON.parse(JSON.stringify(i.toJS({maxAliasCount:ip})??null))}catch(f){
a(0,`its aliases cannot be expanded (${Ni(f).split(`
`)[0]}). Write the values out.`)}o();let h=(f,u,d="value")=>(a(Wo(i,f,d),u),[]);return{value:c,checksFiles:!0,lineOf:f=>t.linePos(Wo(i,f,"key")).line,typedAt(f){let{node:u,found:d}=Go(i,f);return d&&C.isScalar(
u)?u.source:void 0},report:h,refuse:h,throwIfReported:o}}function Wo(s,e,t){let{key:n,node:i,found:r}=Go(s,e),a=!C.isNode(i)||i.range[0]===i.range[1],o=t==="key"||!r||a?n??i:i;return C.isNode(o)?o.range[0]:
0}function Go(s,e){let t=r=>C.isAlias(r)?r.resolve(s):r,n=(r,a)=>{if(C.isSeq(r))return Number(a)in r.items?{node:t(r.items[Number(a)]),found:!0}:void 0;if(!C.isMap(r))return;let o=r.items.find(({key:c})=>C.isScalar(
c)&&c.source===String(a));if(o)return{key:o.key,node:t(o.value),found:!0};let l=t(r.items.find(({key:c})=>C.isScalar(c)&&c.source==="<<")?.value);return(C.isSeq(l)?l.items:[l]).map(c=>n(t(c),a)).find(
Boolean)},i={node:s.contents,found:!0};for(let r of e){let a=n(i.node,r);if(!a)return{...i,found:!1};i=a}return i}var hi=.02,Qo=R({tolerance:B("How far a figure may fall below the baseline's.",{default:hi}),compatible:N(X({if:{type:"number"},then:{type:"number",minimum:0,maximum:1,examples:[.99]},else:{enum:["exa\
ct",!1]},description:"What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the r\
est."})),against:N(X({type:"object",additionalProperties:{type:"string"},description:"Compares hashers of this spec with each other: each key is judged against the hasher that it names.",examples:[{v2:"\
v1"}]}))},{description:"How a run is compared with its baseline.",examples:[{tolerance:hi}]});function Xo(s,e,t){let n=e,i=j(n?.against)?Object.entries(n.against):[];for(let[r,a]of i){let o=["regressi\
on","against",r];Tt(s,o,r,t,"key"),Tt(s,o,a,t),r===a&&s.report(o,`${q(r)} is compared with itself. Name another hasher.`)}return{tolerance:hi,...n,line:s.lineOf(["regression"])}}var op=1200,zo=s=>N(X({type:["string","number"],description:s})),lp=R({"min-similarity":N(B("Every edited copy is at least this similar to its original.")),"mean-similarity":N(B("The mean over the fix\
tures is at least this.")),"match-rate":N(B("At least this share of the edited copies reach the hasher's threshold.")),"max-similarity":N(B("No edited copy is more similar than this: for edits that mu\
st change the hash.")),"holds-to":N(Re({description:"With a range: copies keep matching up to this value. `match-rate` is then the share that must.",examples:[5]}))},{minProperties:1,description:"Limi\
ts for each case of the test. Without them it is measured but not gated.",examples:[{"min-similarity":.85}]}),Zo={threshold:N(B("The similarity at or above which two images match.",{examples:[.85]})),
version:zo("This model's name in reports.")};function cp(s,e,t={}){let n=R({name:zo("Shown in reports."),transform:N(X({...e,description:"A transform, or a list of them applied in turn. A list of valu\
es for a parameter makes one case each.",examples:[{jpeg:{quality:60}}]})),preset:N(U({description:"A ready-made list of tests, in place of `transform`.",examples:["everyday"],...t})),hashers:N(Fe),expect:N(
lp)},{oneOf:[{required:["transform"]},{required:["preset"]}],examples:[{transform:"grayscale"}]});return R({fixtures:z(U({minLength:1}),{description:'A folder, a file, a glob, or a list of them; "!" e\
xcludes.',examples:["photos"]}),decode:Ei(Oi,{default:"viewer",description:"`viewer`: what a browser shows. `stored`: the file's own samples, as Pillow reads them."}),"max-size":N(je({minimum:1,description:"\
Shrinks larger images to this many pixels on their longer side, before anything else.",examples:[1024]})),seed:je({default:0,description:"Seeds the random transforms."}),private:N(Li({description:"Kee\
ps pictures, file names and the hashes of single images out of all output."})),setup:N(z(U({minLength:1}),{minItems:0,description:"Shell lines that build or install the hashers. Each side of a compari\
son runs them in its own tree.",examples:[["npm ci"]]})),"setup-timeout":Re({exclusiveMinimum:0,maximum:86400,default:op,description:"Seconds that one side's `setup` may take."}),snapshot:N(U({minLength:1,
description:"A baseline to commit, which `hashproof run --update` writes.",examples:["hashproof.lock"]})),hashers:X({type:"object",additionalProperties:s,minProperties:1,description:"The hashers under\
 test, by name.",examples:[{pdq:{type:"pdq"}}]}),tests:he(n,{default:[],description:"The edits to try.",examples:[[{transform:"grayscale"}]]}),pairs:N(sr),regression:N(Qo),distinct:X({...Qi,type:["obj\
ect","boolean"],default:{},description:"The check that different fixtures do not match. `false` measures without gating.",examples:[{"max-false-match-rate":.01}]})},{title:"hashproof spec",examples:[{
fixtures:"photos",hashers:{pdq:{type:"pdq"}}}]})}var pi=cp(Os(),Os());var sl=vt(Al(),1),nl=vt(fi(),1);var el;function _e(s,e,t,n){el??=new sl.Ajv({allErrors:!0,verbose:!0,useDefaults:!0,strict:!1,meta:!1,validateSchema:!1,code:{optimize:!1}});let i=el.compile(t);if(i(n))return!0;let r=i.errors.filter(
({keyword:o,schemaPath:l})=>o!=="if"&&!l.includes("/oneOf/")),a=new Set;for(let o of r.toSorted((l,c)=>+(l.keyword==="required")-+(c.keyword==="required"))){let l=[...e,...o.instancePath.split("/").slice(
1).map(fp)];if(o.keyword==="additionalProperties"){let c=o.params.additionalProperty,h=c.includes(":")?"Put a space after the colon.":F(c,Object.keys(o.parentSchema.properties));a.add(o.instancePath+h),
s.report([...l,c],`unknown key ${q(c)}. ${h}`,"key")}else if(o.keyword==="required"){let c=o.params.missingProperty;if(a.has(o.instancePath+F(c,[c])))continue;let h=il(c,o.parentSchema.properties[c]);
s.report(l,`${tl(l)} needs ${q(c)}. ${h}`,"key")}else s.report(l,`${tl(l)} ${pp(o,l)}`)}return!1}function fp(s){return s.replaceAll("~1","/").replaceAll("~0","~")}function mi(s){return s.map(String).findLast(
e=>!/^\d+$/.test(e))}function tl(s){let e=mi(s);return e===void 0?s.length===0?"the spec":"this entry":e===String(s.at(-1))?q(e):`an entry of ${q(e)}`}function up(s){return(0,nl.stringify)(s,{collectionStyle:"\
flow",lineWidth:0}).trim()}function il(s,e){let t=e.examples?.[0]??e.default??e.enum?.[0];return t===void 0?e.description??"Add it.":`For example, ${s===void 0?"":`${s}: `}${up(t)}`}var hp={object:"a \
mapping",array:"a list",string:"text",number:"a number",integer:"a whole number",boolean:"true or false"};function pp({keyword:s,data:e,params:t,parentSchema:n,message:i},r){let a=n,o=mi(r)===String(r.
at(-1))?mi(r):void 0,l=mp(e,a)??il(o,a);switch(s){case"type":return`must be ${[a.type].flat().map(h=>hp[h]).join(" or ")}, ${e===null?"but is empty":`not ${di(e)}`}. ${l}`;case"enum":return`cannot be ${di(
e)}. ${F(String(e),a.enum.map(String))}`;case"minimum":case"maximum":case"exclusiveMinimum":case"exclusiveMaximum":return`must be ${dp(a)}, not ${e}. ${l}`;case"minItems":case"maxItems":case"minLength":case"\
minProperties":return`${a.maxItems?`must list ${a.maxItems} values`:"is empty"}. ${l}`;case"oneOf":return`takes exactly one of ${a.oneOf.map(({required:c})=>q(c[0])).join(" and ")}. ${l}`;case"pattern":
return`cannot be ${di(e)}. ${l}`;case"dependencies":return`has ${q(t.property)}, which only goes with ${q(t.missingProperty)}. Remove it.`;default:return`${i}. ${l}`}}function di(s){return typeof s!="\
object"||s===null?JSON.stringify(s):Array.isArray(s)?"a list":"a mapping"}function dp({minimum:s,maximum:e,exclusiveMinimum:t,exclusiveMaximum:n}){return s!==void 0&&e!==void 0?`from ${s} to ${e}`:Object.
entries({"at least":s,above:t,"at most":e,below:n}).flatMap(([r,a])=>a===void 0?[]:[`${r} ${a}`]).join(" and ")}function mp(s,e){let t=[e.type].flat(),n=/^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(s));if(!n||
Array.isArray(s)||!(t.includes("number")||t.includes("integer")))return;let i=Number(n[1].replace(",",".")),r=e.maximum??e.exclusiveMaximum??Number.POSITIVE_INFINITY,a=i;return r===100&&i>0&&i<1?a=i*100:
r!==100&&(n[2]||r<=16&&i>r&&i<=200)&&(a=i/100),a=Number(a.toPrecision(12)),a<=r&&a>=(e.minimum??e.exclusiveMinimum??a)&&a!==s?`Write ${a}.`:void 0}function yp({type:s,options:e}){return{...e,properties:{type:Pi(s),...e.properties,...Zo},required:["type",...e.required??[]]}}function rl(s,e,t,n){let i=["hashers",t],r=[...At.keys()],a=m=>s.refuse(i,
`hasher ${q(t)} needs a ${m}`,"key");if(!j(n)||typeof n.type!="string"){let m=[n,t].find(y=>At.has(y))??"pdq";return a(`"type", one of ${r.join(", ")}. For example, { type: ${m} }`)}let o=At.get(n.type);
if(!o)return s.refuse([...i,"type"],`unknown hasher type ${q(n.type)}. ${F(n.type,r)}`);if(Array.isArray(n.command)&&(n.command=n.command.map((m,y)=>Sp(m,s.typedAt([...i,"command",y])))),typeof n.threshold==
"number"&&n.threshold>1&&n.threshold<50){let m=`Write 1 - distance/bits: for 256 bits, 1 - ${n.threshold}/256 is ${1-n.threshold/256}.`;return s.refuse([...i,"threshold"],`"threshold" is a similarity \
from 0 to 1, not a distance. ${m}`)}if(!_e(s,i,yp(o),n))return[];let{type:l,threshold:c,version:h,...f}=n,u={name:t,type:l,options:f,folder:e},d=[...o.check?.(f)??[],...s.checksFiles?bp(u):[]];for(let{
key:m,message:y}of d)s.report([...i,...m],y);let g=c??o.defaultThreshold(f);if(g===void 0)return a('"threshold", because it has no default. For example, threshold: 0.9');let p={threshold:g,...c===void 0&&
{metric:o.defaultThresholdMetric}};return[{...u,rule:p,...h!==void 0&&{version:s.typedAt([...i,"version"])}}]}function bp(s){return Ri(s).flatMap(({key:e,path:t,pattern:n})=>{if(n&&ji(s.folder,t).length>
0)return[];let i=/^https?:/.test(t)?"A download is written { url, sha256 }.":void 0,r=ve(kt(s.folder,t),ue(t),i);return r?[{key:e,message:De(r)}]:[]})}function Sp(s,e){return gp(s,{file:null})?"{file}":
e??s}function al(s){return{type:"object",properties:{from:{...s,description:"The weak end."},to:{...s,description:"The strong end."},steps:{type:"integer",minimum:1,maximum:1e3,description:"How many equal \
steps lead from one end to the other. If left out, up to about 20 round ones.",examples:[10]}},required:["from","to"],additionalProperties:!1}}function gi({from:s,to:e},t){return t>=Math.min(s,e)&&t<=
Math.max(s,e)}function ol(s,e,t=s.from){let{from:n,to:i,steps:r}=s,a=r?Array.from({length:r-1},(c,h)=>n+(i-n)*(h+1)/r):wp(Math.min(n,i),Math.max(n,i),e),o=e?0:Math.min(100,Math.max(0,4-Math.floor(Math.
log10(Math.abs(i-n)))));return[...new Set([n,i,t,...a.map(c=>Number(c.toFixed(o)))])].filter(c=>gi(s,c)).sort((c,h)=>i>n?c-h:h-c)}function wp(s,e,t){let n=Math.max((e-s)/20,t?1:0),i=[1,2,2.5,5,10].map(
r=>r*10**Math.floor(Math.log10(n))).find(r=>r>=n*(1-1e-9)&&(!t||Number.isInteger(r)));return Array.from({length:21},(r,a)=>(Math.ceil(s/i)+a)*i)}var yi=s=>s.type,cl=s=>yi(s)==="array",bi=s=>yi(s)==="integer",Si=s=>yi(s)==="number"||bi(s),ll=(s,e,t)=>({if:s,then:e,else:t});function fl(s,e){return Array.isArray(e)&&(!cl(s)||Array.isArray(e[0]))}
var ul=$i(s=>{let e=_i(s.properties,(n,i)=>s.required.includes(i)),t=qs(e,n=>n.examples?.[0]);return{...s,properties:qs(s.properties,vp),examples:[t]}});function vp(s){let{description:e,examples:t,default:n,
...i}=s,r={...i,description:e,examples:t??(n===void 0?void 0:[n])},a=cl(s)?{type:"array",minItems:1,items:{type:"array"}}:{type:"array"},o=Si(s)?ll({type:"object"},al(r),r):r;return{...ll(a,{minItems:1,
items:r,examples:r.examples},o),description:e,examples:t,...n===void 0?{}:{default:n}}}var hl=({name:s,params:e})=>Z.get(s).files?.(e)??[];function pl(s,e,t,n,i){if(s.checksFiles)for(let r of new Set(i.flatMap(hl))){let a=ve(kt(e,r),ue(r));a&&s.report([...t,...ml(n,r)??[]],a)}}function dl(s){
let e=hl(s),t=n=>Array.isArray(n)?n.map(t):typeof n!="string"||!e.includes(n)?n:n.replaceAll("\\","/").replace(/^(\.\/+)+/,"");return{...s,params:xi(s.params,t)}}function ml(s,e){if(s===e)return[];for(let[
t,n]of typeof s=="object"&&s?Object.entries(s):[]){let i=ml(n,e);if(i)return[t,...i]}}var bt=2e4,gl=2e5;function St(s,e,t,n,i){let r;return{chains:bl({source:s,folder:e,expand:(l,c,h)=>{let f=q(l.parameter),u=g=>s.refuse(c,g);if(r)return u(`a test takes one range, and ${f} is a second.\
 Give it a list of values.`);if(l.from===l.to)return u(`the range of ${f} ends where it starts. Write ${l.to}.`);let d=typeof i=="number"?i:void 0;return h&&!Number.isInteger(d??0)?u(`${f} is a whole \
number, so "holds-to" must be one.`):(r=l,ol(l,h,d))}},t,n),range:r}}function bl(s,e,t){let{source:n}=s;if(Array.isArray(t)&&t.length===0)return n.refuse(e,"the chain is empty. For example, transform:\
 [grayscale, flip]");let i=Array.isArray(t)?t.map((c,h)=>yl(s,[...e,h],c,h)):[yl(s,e,t,0)],r=wl(n,e,i),a=r.length*Sl(i.flat());if(a<=gl)return r;let[o,l]=[xe(a,"choice"),xe(gl,"choice")];return n.refuse(
e,`these cases hold ${o} in all, past the limit of ${l}. Sweep fewer values.`)}function Sl(s){return s.flatMap(({name:t,params:n})=>t==="one-of"?n.choices:[]).reduce((t,n)=>t+1+Sl(n),0)}function yl(s,e,t,n){
let{source:i}=s,r=typeof t=="string"?[[t,{}]]:j(t)?Object.entries(t):[],[a,o]=r;if(!a)return i.refuse(e,"a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }");
let[l,c]=a,h=typeof t=="string"?e:[...e,l],f=Z.get(l);if(!f){let u=Yi().includes(l)?`Write preset: ${l}`:F(l,[...Z.keys()]),d=typeof t=="string"?"value":"key";return i.refuse(h,`unknown transform ${q(
l)}. ${u}`,d)}if(o){let[u]=o,d=Z.has(u)?`To chain them, write a list: [${l}, ${u}].`:`Indent ${q(u)} ${u in f.params.properties?`under ${q(l)}`:"as a key of the test"}.`,g=`a step holds one transform,\
 but ${q(u)} follows ${q(l)}. ${d}`;return i.refuse([...e,u],g,"key")}return l==="one-of"?Ap(s,h,c):kp(s,[...e,l],f,c??{},n)}function kp(s,e,t,n,i){let{source:r}=s,{name:a}=t,o=j(n)?Object.keys(n):[];
if(!_e(r,e,ul(t.params),n))return[];let l=(f,u)=>{let d=t.params.properties[f];if(!Si(d)||!j(u))return fl(d,u)?u:[u];let g={...u,stepIndex:i,parameter:f};return s.expand(g,[...e,f],bi(d))},c=Object.entries(
n).map(([f,u])=>l(f,u).map(d=>[f,d])),h=wl(r,e,c).map(f=>({name:a,params:Object.fromEntries(f)}));for(let f of new Set(h.map(u=>t.problem?.(u.params,o))))f&&r.report(e,f);return pl(r,s.folder,e,n,h),h.
map(dl)}function Ap(s,e,t){let{source:n}=s;if(!Array.isArray(t)||t.length===0)return n.refuse(e,'"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }');let i=(a,o)=>n.refuse(
o,'a range cannot stand inside "one-of". Give a list of values to choose from.'),r=[];for(let[a,o]of t.entries())if(r.push(...bl({...s,expand:i},[...e,a],o)),r.length>bt)return n.refuse(e,Ns(r.length));
return r.length>0?[{name:"one-of",params:{choices:r}}]:[]}function wl(s,e,t){let n=t.reduce((i,{length:r})=>i*r,1);return n>bt?s.refuse(e,Ns(n)):n===0?[]:t.reduce((i,r)=>i.flatMap(a=>r.map(o=>[...a,o])),
[[]])}function Ns(s){return`this makes ${xe(s,"case")}, past the limit of ${xe(bt,"case")}. Sweep fewer values.`}function vl(s,e,t,n,i){let r=ke(s,[...t,"hashers"],n.hashers,i),a=n.name===void 0?void 0:s.typedAt([...t,"name"])??String(n.name),o={values:n.expect??{},lineOf:d=>s.lineOf([...t,"expect",d])},l=o.values["\
holds-to"],c=d=>{typeof l=="number"&&s.report([...t,"expect","holds-to"],`"holds-to" ${d}`)};if(typeof n.preset=="string")return c("needs a test with one range, and a preset is many tests. Write that \
test out."),Tp(s,e,t,n.preset,a,o).map(d=>({...d,hashers:r}));if(!("transform"in n))return[];let h=St(s,e,[...t,"transform"],n.transform,l),{range:f,chains:u}=h;return f&&!gi(f,l??f.from)?c(`must lie \
in the range, from ${f.from} to ${f.to}. Change it, or widen the range.`):!f&&u.length>0&&c("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }"),kl(h,a,o).map(
d=>({...d,hashers:r}))}function Tp(s,e,t,n,i,r){let a=Vi(n);if(!a)return s.refuse([...t,"preset"],Ji(n));let o=$e(a,`preset ${n}`),l=o.value.tests.flatMap((c,h)=>{let f={...c.expect,...r.values},u=St(
o,e,["tests",h,"transform"],c.transform,f["holds-to"]);return kl(u,[i,c.name].filter(Boolean).join(": ")||n,{...r,values:f})});return o.throwIfReported(),l.map(c=>({...c,preset:n}))}function kl({chains:s,
range:e},t,{values:n,lineOf:i}){let{"holds-to":r,"match-rate":a}=n,o=Bi.flatMap(u=>{let d=u==="match-rate"&&r!==void 0?void 0:n[u];return d===void 0?[]:[{expect:u,limit:d,line:i(u)}]}),l=s.map(u=>({id:Ki(
u),...t===void 0?{}:{test:t},steps:u,limits:o}));if(!e)return l;let{stepIndex:c,parameter:h}=e,f=new Map;for(let u of l){let{name:d,params:g}=u.steps[c],p=Z.get(d).units?.[h],m={id:Ui(u.steps,c,h),parameter:h,
value:g[h],...p?{unit:p}:{},...r===void 0?{}:{holdsTo:{limit:r,line:i("holds-to")}},...r===void 0||a===void 0?{}:{matchRate:a}},y=f.get(m.id)??[];y.some(({id:S})=>S===u.id)||f.set(m.id,[...y,{...u,curve:m}])}
return[...f.values()].flat()}var Lp=1<<20;async function _g(s,e){return Cp(await Pp(s),s,e)}async function Pp(s){let e=await Op(s).catch(()=>{});if(!e||e.isDirectory())throw new Be(`There is no spec file at ${q(s)}. \`hashproof in\
it\` writes one.`);if(e.size>Lp)throw new Be(`${q(s)} is past a spec's limit of 1 MiB.`);return new TextDecoder().decode(await Np(s))}function xg(s){try{return s.includes("private")&&!!$e(s,"").value.
private}catch{return!1}}function Cp(s,e,{checkFiles:t}={}){let n=$e(s,e),i=qp(Ep(e)),r=j(n.value)?n.value:{};n.checksFiles=t??r.setup===void 0,Array.isArray(r.setup)&&(r.setup=r.setup.map((w,A)=>typeof w==
"boolean"?n.typedAt(["setup",A]):w)),_e(n,[],Mp(n.value),n.value);let a=j(r.hashers)?r.hashers:{},o=Object.keys(a),l=Object.entries(a).flatMap(([w,A])=>rl(n,i,w,A)),c=[];for(let[w,A]of(Array.isArray(r.
tests)?r.tests:[]).entries())if(j(A)&&c.push(...vl(n,i,["tests",w],A,o)),c.length>bt){n.report(["tests",w],Ns(c.length));break}let h=Xo(n,r.regression,o);n.throwIfReported();let f=n.value,{decode:u,seed:d,
distinct:g,fixtures:p,setup:m,snapshot:y}=f,S=Xi(n,g,o),k=ir(n,i,f.pairs,o);return n.throwIfReported(),{file:e,folder:i,decode:u,maxSize:f["max-size"],seed:d,private:f.private,setup:m===void 0?void 0:
{lines:[m].flat(),seconds:f["setup-timeout"]},snapshot:y===void 0?void 0:{file:y,line:n.lineOf(["snapshot"])},hashers:l,cases:c,distinct:S,pairs:k.map(nr),regression:h,imageEntries:{source:n,...typeof g==
"object"&&g,fixtures:p,pairs:k}}}function Mp(s){let e=Object.entries(pi.properties).map(([t,n])=>{let{default:i,examples:r}=n;return[t,j(s)&&t in s?n:{default:i,examples:r}]});return{...pi,properties:Object.
fromEntries(e)}}function Dg(s){let e=$e(s,"transform"),[t,...n]=St(e,process.cwd(),[],e.value).chains;return n.length>0&&e.report([],"a sweep or a range makes several images. Give each parameter one v\
alue."),e.throwIfReported(),t}export{fi as a,ui as b,op as c,bp as d,_g as e,Pp as f,xg as g,Cp as h,Dg as i};
