import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{d as Ei,f as Pi,i as bl}from"./chunk-3KL46RTF.js";import{a as $i,b as xi,d as _i}from"./chunk-C55FKTRM.js";import{a as F}from"./chunk-74VW2YAY.js";import{a as vi}from"./chunk-CQJLVUDK.js";
import{o as Ii,p as Mi,r as Z}from"./chunk-KBQLG6G5.js";import{a as ki,j as B,k as j,l as z,s as Li,x as kt,z as Ci}from"./chunk-J3UBDYBX.js";import{a as Ti}from"./chunk-ENAASDAD.js";
import{a as yl}from"./chunk-YRSGTKHT.js";import{a as he,b as N,e as Os,f as W,g as Oi,h as Ni,i as je,j as qi,k as Be,l as U}from"./chunk-QUIQXEQG.js";import{a as ve,b as vt}from"./chunk-S7A2NC5F.js";
import{a as O,b as De,f as Ai}from"./chunk-PTRDDGIT.js";import{a as _e,b as wi}from"./chunk-WCDVIEFT.js";import{a as St,b as S,d as wt}from"./chunk-EOWDN356.js";var q=S(x=>{"use strict";var Is=Symbol.for("yaml.alias"),rr=Symbol.for("yaml.document"),Nt=Symbol.for("yaml.map"),or=Symbol.for("yaml.pair"),Ms=Symbol.for("yaml.scalar"),qt=Symbol.for("yaml.seq"),G=Symbol.
for("yaml.node.type"),Ol=s=>!!s&&typeof s=="object"&&s[G]===Is,Nl=s=>!!s&&typeof s=="object"&&s[G]===rr,ql=s=>!!s&&typeof s=="object"&&s[G]===Nt,El=s=>!!s&&typeof s=="object"&&s[G]===or,ar=s=>!!s&&typeof s==
"object"&&s[G]===Ms,Pl=s=>!!s&&typeof s=="object"&&s[G]===qt;function lr(s){if(s&&typeof s=="object")switch(s[G]){case Nt:case qt:return!0}return!1}function Ll(s){if(s&&typeof s=="object")switch(s[G]){case Is:case Nt:case Ms:case qt:
return!0}return!1}var Cl=s=>(ar(s)||lr(s))&&!!s.anchor;x.ALIAS=Is;x.DOC=rr;x.MAP=Nt;x.NODE_TYPE=G;x.PAIR=or;x.SCALAR=Ms;x.SEQ=qt;x.hasAnchor=Cl;x.isAlias=Ol;x.isCollection=lr;x.isDocument=Nl;x.isMap=ql;
x.isNode=Ll;x.isPair=El;x.isScalar=ar;x.isSeq=Pl});var Re=S($s=>{"use strict";var $=q(),_=Symbol("break visit"),cr=Symbol("skip children"),J=Symbol("remove node");function Et(s,e){let t=fr(e);$.isDocument(s)?Te(null,s.contents,t,Object.freeze([s]))===
J&&(s.contents=null):Te(null,s,t,Object.freeze([]))}Et.BREAK=_;Et.SKIP=cr;Et.REMOVE=J;function Te(s,e,t,n){let i=ur(s,e,t,n);if($.isNode(i)||$.isPair(i))return pr(s,n,i),Te(s,i,t,n);if(typeof i!="symb\
ol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=Te(r,e.items[r],t,n);if(typeof o=="number")r=o-1;else{if(o===_)return _;o===J&&(e.items.splice(r,1),r-=1)}}}else if($.
isPair(e)){n=Object.freeze(n.concat(e));let r=Te("key",e.key,t,n);if(r===_)return _;r===J&&(e.key=null);let o=Te("value",e.value,t,n);if(o===_)return _;o===J&&(e.value=null)}}return i}async function Pt(s,e){
let t=fr(e);$.isDocument(s)?await Ae(null,s.contents,t,Object.freeze([s]))===J&&(s.contents=null):await Ae(null,s,t,Object.freeze([]))}Pt.BREAK=_;Pt.SKIP=cr;Pt.REMOVE=J;async function Ae(s,e,t,n){let i=await ur(
s,e,t,n);if($.isNode(i)||$.isPair(i))return pr(s,n,i),Ae(s,i,t,n);if(typeof i!="symbol"){if($.isCollection(e)){n=Object.freeze(n.concat(e));for(let r=0;r<e.items.length;++r){let o=await Ae(r,e.items[r],
t,n);if(typeof o=="number")r=o-1;else{if(o===_)return _;o===J&&(e.items.splice(r,1),r-=1)}}}else if($.isPair(e)){n=Object.freeze(n.concat(e));let r=await Ae("key",e.key,t,n);if(r===_)return _;r===J&&(e.
key=null);let o=await Ae("value",e.value,t,n);if(o===_)return _;o===J&&(e.value=null)}}return i}function fr(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function ur(s,e,t,n){if(typeof t=="function")return t(s,e,n);if($.
isMap(e))return t.Map?.(s,e,n);if($.isSeq(e))return t.Seq?.(s,e,n);if($.isPair(e))return t.Pair?.(s,e,n);if($.isScalar(e))return t.Scalar?.(s,e,n);if($.isAlias(e))return t.Alias?.(s,e,n)}function pr(s,e,t){
let n=e[e.length-1];if($.isCollection(n))n.items[s]=t;else if($.isPair(n))s==="key"?n.key=t:n.value=t;else if($.isDocument(n))n.contents=t;else{let i=$.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${i} parent`)}}$s.visit=Et;$s.visitAsync=Pt});var xs=S(dr=>{"use strict";var hr=q(),Il=Re(),Ml={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},$l=s=>s.replace(/[!,[\]{}]/g,e=>Ml[e]),Ke=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let n=e.trim().split(
/[ \t]+/),i=n.shift();switch(i){case"%TAG":{if(n.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[r,o]=n;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=n;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${i}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,n,i]=e.match(/^(.*!)([^!]*)$/s);i||t(`The\
 ${e} tag has no suffix`);let r=this.tags[n];if(r)try{return r+decodeURIComponent(i)}catch(o){return t(String(o)),null}return n==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,n]of Object.
entries(this.tags))if(e.startsWith(n))return t+$l(e.substring(n.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),i;if(e&&n.length>0&&hr.isNode(e.contents)){let r={};Il.visit(e.contents,(o,a)=>{hr.isNode(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of n)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||i.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};Ke.defaultYaml={explicit:!1,version:"1.2"};Ke.defaultTags={"!!":"tag:yaml.org,2002:"};dr.Directives=Ke});var Lt=S(Ue=>{"use strict";var mr=q(),xl=Re();function _l(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function gr(s){let e=new Set;return xl.visit(s,{Value(t,n){n.anchor&&e.add(n.anchor)}}),e}function yr(s,e){for(let t=1;;++t){let n=`${s}${t}`;if(!e.has(n))return n}}function Dl(s,e){let t=[],
n=new Map,i=null;return{onAnchor:r=>{t.push(r),i??(i=gr(s));let o=yr(e,i);return i.add(o),o},setAnchors:()=>{for(let r of t){let o=n.get(r);if(typeof o=="object"&&o.anchor&&(mr.isScalar(o.node)||mr.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:n}}Ue.anchorIsValid=_l;Ue.anchorNames=gr;Ue.createNodeAnchors=
Dl;Ue.findNewAnchor=yr});var _s=S(br=>{"use strict";function Ye(s,e,t,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let i=0,r=n.length;i<r;++i){let o=n[i],a=Ye(s,n,String(i),o);a===void 0?delete n[i]:a!==o&&(n[i]=a)}else if(n instanceof
Map)for(let i of Array.from(n.keys())){let r=n.get(i),o=Ye(s,n,i,r);o===void 0?n.delete(i):o!==r&&n.set(i,o)}else if(n instanceof Set)for(let i of Array.from(n)){let r=Ye(s,n,i,i);r===void 0?n.delete(
i):r!==i&&(n.delete(i),n.add(r))}else for(let[i,r]of Object.entries(n)){let o=Ye(s,n,i,r);o===void 0?delete n[i]:o!==r&&(n[i]=o)}return s.call(e,t,n)}br.applyReviver=Ye});var ne=S(wr=>{"use strict";var jl=q();function Sr(s,e,t){if(Array.isArray(s))return s.map((n,i)=>Sr(n,String(i),t));if(s&&typeof s.toJSON=="function"){if(!t||!jl.hasAnchor(s))return s.toJSON(e,t);let n={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,n),t.onCreate=r=>{n.res=r,delete t.onCreate};let i=s.toJSON(e,t);return t.onCreate&&t.onCreate(i),i}return typeof s=="bigint"&&!t?.keep?Number(s):s}wr.
toJS=Sr});var Ct=S(kr=>{"use strict";var Bl=_s(),vr=q(),Fl=ne(),Ds=class{constructor(e){Object.defineProperty(this,vr.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:n,onAnchor:i,reviver:r}={}){if(!vr.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},a=Fl.toJS(this,"",o);if(typeof i=="function")for(let{count:l,res:c}of o.anchors.values())i(c,l);return typeof r==
"function"?Bl.applyReviver(r,{"":a},"",a):a}};kr.NodeBase=Ds});var Ve=S(Tr=>{"use strict";var Rl=Lt(),Kl=Re(),Oe=q(),Ul=Ct(),Yl=ne(),js=class extends Ul.NodeBase{constructor(e){super(Oe.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;t?.aliasResolveCache?n=t.aliasResolveCache:(n=[],Kl.visit(e,{Node:(r,o)=>{
(Oe.isAlias(o)||Oe.hasAnchor(o))&&n.push(o)}}),t&&(t.aliasResolveCache=n));let i;for(let r of n){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,l=r.get(
i);if(l||(Yl.toJS(i,null,t),l=r.get(i)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(a>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
It(o,i,r)),l.count*l.aliasCount>a)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return i}toJSON(e,t){if(!t)return{source:this.source};let n=this.resolve(
t.doc,t);if(!n){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(i)}return t.anchors.get(n).res}toString(e,t,n){let i=`*${this.source}`;if(e){
if(Rl.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${i} `}return i}};function It(s,e,t){if(Oe.isAlias(e)){let n=e.resolve(s),i=t&&n&&t.get(n);return i?i.count*i.aliasCount:0}else if(Oe.isCollection(e)){let n=0;for(let i of e.items){let r=It(s,i,
t);r>n&&(n=r)}return n}else if(Oe.isPair(e)){let n=It(s,e.key,t),i=It(s,e.value,t);return Math.max(n,i)}return 1}Tr.Alias=js});var L=S(Bs=>{"use strict";var Vl=q(),Jl=Ct(),Hl=ne(),Wl=s=>!s||typeof s!="function"&&typeof s!="object",ie=class extends Jl.NodeBase{constructor(e){super(Vl.SCALAR),this.value=e}toJSON(e,t){return t?.
keep?this.value:Hl.toJS(this.value,e,t)}toString(){return String(this.value)}};ie.BLOCK_FOLDED="BLOCK_FOLDED";ie.BLOCK_LITERAL="BLOCK_LITERAL";ie.PLAIN="PLAIN";ie.QUOTE_DOUBLE="QUOTE_DOUBLE";ie.QUOTE_SINGLE=
"QUOTE_SINGLE";Bs.Scalar=ie;Bs.isScalarValue=Wl});var Je=S(Or=>{"use strict";var Gl=Ve(),de=q(),Ar=L(),Ql="tag:yaml.org,2002:";function Xl(s,e,t){if(e){let n=t.filter(r=>r.tag===e),i=n.find(r=>!r.format)??n[0];if(!i)throw new Error(`Tag ${e} not foun\
d`);return i}return t.find(n=>n.identify?.(s)&&!n.format)}function zl(s,e,t){if(de.isDocument(s)&&(s=s.contents),de.isNode(s))return s;if(de.isPair(s)){let f=t.schema[de.MAP].createNode?.(t.schema,null,
t);return f.items.push(s),f}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:n,onAnchor:i,onTagObj:r,
schema:o,sourceObjects:a}=t,l;if(n&&s&&typeof s=="object"){if(l=a.get(s),l)return l.anchor??(l.anchor=i(s)),new Gl.Alias(l.anchor);l={anchor:null,node:null},a.set(s,l)}e?.startsWith("!!")&&(e=Ql+e.slice(
2));let c=Xl(s,e,o.tags);if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let f=new Ar.Scalar(s);return l&&(l.node=f),f}c=s instanceof Map?o[de.MAP]:Symbol.iterator in Object(
s)?o[de.SEQ]:o[de.MAP]}r&&(r(c),delete t.onTagObj);let u=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new Ar.Scalar(s);return e?u.tag=e:
c.default||(u.tag=c.tag),l&&(l.node=u),u}Or.createNode=zl});var $t=S(Mt=>{"use strict";var Zl=Je(),H=q(),ec=Ct();function Fs(s,e,t){let n=t;for(let i=e.length-1;i>=0;--i){let r=e[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=n,n=o}else n=new Map(
[[r,n]])}return Zl.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var Nr=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,Rs=class extends ec.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(n=>H.isNode(n)||H.isPair(n)?n.clone(e):n),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(Nr(e))this.add(t);else{let[n,...i]=e,r=this.get(n,!0);if(H.isCollection(r))r.addIn(i,t);else if(r===void 0&&this.schema)this.set(n,Fs(this.schema,i,t));else throw new Error(`E\
xpected YAML collection at ${n}. Remaining path: ${i}`)}}deleteIn(e){let[t,...n]=e;if(n.length===0)return this.delete(t);let i=this.get(t,!0);if(H.isCollection(i))return i.deleteIn(n);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${n}`)}getIn(e,t){let[n,...i]=e,r=this.get(n,!0);return i.length===0?!t&&H.isScalar(r)?r.value:r:H.isCollection(r)?r.getIn(i,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!H.isPair(t))return!1;let n=t.value;return n==null||e&&H.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(e){let[t,...n]=e;if(n.length===0)return this.
has(t);let i=this.get(t,!0);return H.isCollection(i)?i.hasIn(n):!1}setIn(e,t){let[n,...i]=e;if(i.length===0)this.set(n,t);else{let r=this.get(n,!0);if(H.isCollection(r))r.setIn(i,t);else if(r===void 0&&
this.schema)this.set(n,Fs(this.schema,i,t));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${i}`)}}};Mt.Collection=Rs;Mt.collectionFromPath=Fs;Mt.isEmptyPath=Nr});var He=S(xt=>{"use strict";var tc=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function Ks(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var sc=(s,e,t)=>s.endsWith(`
`)?Ks(t,e):t.includes(`
`)?`
`+Ks(t,e):(s.endsWith(" ")?"":" ")+t;xt.indentComment=Ks;xt.lineComment=sc;xt.stringifyComment=tc});var Er=S(We=>{"use strict";var nc="flow",Us="block",_t="quoted";function ic(s,e,t="flow",{indentAtStart:n,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return s;i<r&&(r=0);
let l=Math.max(1+r,1+i-e.length);if(s.length<=l)return s;let c=[],u={},f=i-e.length;typeof n=="number"&&(n>i-Math.max(2,r)?c.push(0):f=i-n);let p,d,g=!1,h=-1,m=-1,y=-1;t===Us&&(h=qr(s,h,e.length),h!==
-1&&(f=h+l));for(let k;k=s[h+=1];){if(t===_t&&k==="\\"){switch(m=h,s[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}y=h}if(k===`
`)t===Us&&(h=qr(s,h,e.length)),f=h+e.length+l,p=void 0;else{if(k===" "&&d&&d!==" "&&d!==`
`&&d!=="	"){let w=s[h+1];w&&w!==" "&&w!==`
`&&w!=="	"&&(p=h)}if(h>=f)if(p)c.push(p),f=p+l,p=void 0;else if(t===_t){for(;d===" "||d==="	";)d=k,k=s[h+=1],g=!0;let w=h>y+1?h-2:m-1;if(u[w])return s;c.push(w),u[w]=!0,f=w+l,p=void 0}else g=!0}d=k}if(g&&
a&&a(),c.length===0)return s;o&&o();let b=s.slice(0,c[0]);for(let k=0;k<c.length;++k){let w=c[k],T=c[k+1]||s.length;w===0?b=`
${e}${s.slice(0,T)}`:(t===_t&&u[w]&&(b+=`${s[w]}\\`),b+=`
${e}${s.slice(w+1,T)}`)}return b}function qr(s,e,t){let n=e,i=e+1,r=s[i];for(;r===" "||r==="	";)if(e<i+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);n=e,i=e+1,r=s[i]}return n}We.FOLD_BLOCK=Us;We.FOLD_FLOW=nc;We.FOLD_QUOTED=_t;We.foldFlowLines=ic});var Qe=S(Pr=>{"use strict";var Y=L(),re=Er(),jt=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),Bt=s=>/^(%|---|\.\.\.)/m.
test(s);function rc(s,e,t){if(!e||e<0)return!1;let n=e-t,i=s.length;if(i<=n)return!1;for(let r=0,o=0;r<i;++r)if(s[r]===`
`){if(r-o>n)return!0;if(o=r+1,i-o<=n)return!1}return!0}function Ge(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:n}=e,i=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(Bt(s)?"  ":""),o="",a=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(o+=t.slice(a,l)+"\\ ",l+=1,a=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{o+=t.slice(a,l);let u=t.
substr(l+2,4);switch(u){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:u.substr(0,2)==="00"?o+="\\x"+u.substr(2):o+=t.substr(l,6)}l+=5,a=l+1}break;case"n":if(n||t[l+2]==='"'||t.length<i)l+=1;else{for(o+=t.slice(a,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)o+=`
`,l+=2;o+=r,t[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+t.slice(a):t,n?o:re.foldFlowLines(o,r,re.FOLD_QUOTED,jt(e,!1))}function Ys(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Ge(s,e);let t=e.indent||(Bt(s)?"  ":""),n="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?n:re.foldFlowLines(n,t,re.FOLD_FLOW,jt(e,!1))}function Ne(s,e){let{singleQuote:t}=e.options,n;if(t===!1)n=Ge;else{let i=s.includes('"'),r=s.includes("'");i&&!r?n=Ys:r&&
!i?n=Ge:n=t?Ys:Ge}return n(s,e)}var Vs;try{Vs=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Vs=/\n+(?!\n|$)/g}function Dt({comment:s,type:e,value:t},n,i,r){let{blockQuote:o,commentString:a,lineWidth:l}=n.options;if(!o||/\n[\t ]+$/.test(t))return Ne(t,n);let c=n.indent||(n.forceBlockIndent||
Bt(t)?"  ":""),u=o==="literal"?!0:o==="folded"||e===Y.Scalar.BLOCK_FOLDED?!1:e===Y.Scalar.BLOCK_LITERAL?!0:!rc(t,l,c.length);if(!t)return u?`|
`:`>
`;let f,p;for(p=t.length;p>0;--p){let T=t[p-1];if(T!==`
`&&T!=="	"&&T!==" ")break}let d=t.substring(p),g=d.indexOf(`
`);g===-1?f="-":t===d||g!==d.length-1?(f="+",r&&r()):f="",d&&(t=t.slice(0,-d.length),d[d.length-1]===`
`&&(d=d.slice(0,-1)),d=d.replace(Vs,`$&${c}`));let h=!1,m,y=-1;for(m=0;m<t.length;++m){let T=t[m];if(T===" ")h=!0;else if(T===`
`)y=m;else break}let b=t.substring(0,y<m?y+1:m);b&&(t=t.substring(b.length),b=b.replace(/\n+/g,`$&${c}`));let w=(h?c?"2":"1":"")+f;if(s&&(w+=" "+a(s.replace(/ ?[\r\n]+/g," ")),i&&i()),!u){let T=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),A=!1,P=jt(n,!0);o!=="folded"&&e!==Y.Scalar.BLOCK_FOLDED&&(P.onOverflow=()=>{A=!0});let v=re.foldFlowLines(
`${b}${T}${d}`,c,re.FOLD_BLOCK,P);if(!A)return`>${w}
${c}${v}`}return t=t.replace(/\n+/g,`$&${c}`),`|${w}
${c}${b}${t}${d}`}function oc(s,e,t,n){let{type:i,value:r}=s,{actualString:o,implicitKey:a,indent:l,indentStep:c,inFlow:u}=e;if(a&&r.includes(`
`)||u&&/[[\]{},]/.test(r))return Ne(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||u||!r.includes(`
`)?Ne(r,e):Dt(s,e,t,n);if(!a&&!u&&i!==Y.Scalar.PLAIN&&r.includes(`
`))return Dt(s,e,t,n);if(Bt(r)){if(l==="")return e.forceBlockIndent=!0,Dt(s,e,t,n);if(a&&l===c)return Ne(r,e)}let f=r.replace(/\n+/g,`$&
${l}`);if(o){let p=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(f),{compat:d,tags:g}=e.doc.schema;if(g.some(p)||d?.some(p))return Ne(r,e)}return a?f:re.foldFlowLines(f,l,re.FOLD_FLOW,jt(
e,!1))}function ac(s,e,t,n){let{implicitKey:i,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==Y.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=Y.Scalar.QUOTE_DOUBLE);let l=u=>{switch(u){case Y.Scalar.BLOCK_FOLDED:case Y.Scalar.BLOCK_LITERAL:return i||r?Ne(o.value,e):Dt(o,e,t,n);case Y.Scalar.QUOTE_DOUBLE:return Ge(o.value,e);case Y.
Scalar.QUOTE_SINGLE:return Ys(o.value,e);case Y.Scalar.PLAIN:return oc(o,e,t,n);default:return null}},c=l(a);if(c===null){let{defaultKeyType:u,defaultStringType:f}=e.options,p=i&&u||f;if(c=l(p),c===null)
throw new Error(`Unsupported default string type ${p}`)}return c}Pr.stringifyString=ac});var Xe=S(Js=>{"use strict";var lc=Lt(),oe=q(),cc=He(),fc=Qe();function uc(s,e){let t=Object.assign({blockQuote:!0,commentString:cc.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),n;switch(t.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:n,options:t}}function pc(s,e){if(e.tag){let i=s.filter(r=>r.tag===e.tag);if(i.length>0)return i.
find(r=>r.format===e.format)??i[0]}let t,n;if(oe.isScalar(e)){n=e.value;let i=s.filter(r=>r.identify?.(n));if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}t=i.find(r=>r.format===e.format)??
i.find(r=>!r.format)}else n=e,t=s.find(i=>i.nodeClass&&n instanceof i.nodeClass);if(!t){let i=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${i} value`)}return t}
function hc(s,e,{anchors:t,doc:n}){if(!n.directives)return"";let i=[],r=(oe.isScalar(s)||oe.isCollection(s))&&s.anchor;r&&lc.anchorIsValid(r)&&(t.add(r),i.push(`&${r}`));let o=s.tag??(e.default?null:e.
tag);return o&&i.push(n.directives.tagString(o)),i.join(" ")}function dc(s,e,t,n){if(oe.isPair(s))return s.toString(e,t,n);if(oe.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.
has(s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let i,r=oe.isNode(s)?
s:e.doc.createNode(s,{onTagObj:l=>i=l});i??(i=pc(e.doc.schema.tags,r));let o=hc(r,i,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,
e,t,n):oe.isScalar(r)?fc.stringifyString(r,e,t,n):r.toString(e,t,n);return o?oe.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}Js.createStringifyContext=uc;Js.stringify=dc});var Mr=S(Ir=>{"use strict";var Q=q(),Lr=L(),Cr=Xe(),ze=He();function mc({key:s,value:e},t,n,i){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:c,indentSeq:u,simpleKeys:f}}=t,p=Q.
isNode(s)&&s.comment||null;if(f){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(Q.isCollection(s)||!Q.isNode(s)&&typeof s=="object"){let P="With simple keys, collection ca\
nnot be used as a key value";throw new Error(P)}}let d=!f&&(!s||p&&e==null&&!t.inFlow||Q.isCollection(s)||(Q.isScalar(s)?s.type===Lr.Scalar.BLOCK_FOLDED||s.type===Lr.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!d&&(f||!r),indent:a+l});let g=!1,h=!1,m=Cr.stringify(s,t,()=>g=!0,()=>h=!0);if(!d&&!t.inFlow&&m.length>1024){if(f)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");d=!0}if(t.inFlow){if(r||e==null)return g&&n&&n(),m===""?"?":d?`? ${m}`:m}else if(r&&!f||e==null&&d)return m=`? ${m}`,p&&!g?m+=ze.lineComment(
m,t.indent,c(p)):h&&i&&i(),m;g&&(p=null),d?(p&&(m+=ze.lineComment(m,t.indent,c(p))),m=`? ${m}
${a}:`):(m=`${m}:`,p&&(m+=ze.lineComment(m,t.indent,c(p))));let y,b,k;Q.isNode(e)?(y=!!e.spaceBefore,b=e.commentBefore,k=e.comment):(y=!1,b=null,k=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!d&&!p&&Q.isScalar(e)&&(t.indentAtStart=m.length+1),h=!1,!u&&l.length>=2&&!t.inFlow&&!d&&Q.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let w=!1,T=Cr.stringify(e,t,()=>w=!0,
()=>h=!0),A=" ";if(p||y||b){if(A=y?`
`:"",b){let P=c(b);A+=`
${ze.indentComment(P,t.indent)}`}T===""&&!t.inFlow?A===`
`&&k&&(A=`

`):A+=`
${t.indent}`}else if(!d&&Q.isCollection(e)){let P=T[0],v=T.indexOf(`
`),I=v!==-1,X=t.inFlow??e.flow??e.items.length===0;if(I||!X){let we=!1;if(I&&(P==="&"||P==="!")){let M=T.indexOf(" ");P==="&"&&M!==-1&&M<v&&T[M+1]==="!"&&(M=T.indexOf(" ",M+1)),(M===-1||v<M)&&(we=!0)}
we||(A=`
${t.indent}`)}}else(T===""||T[0]===`
`)&&(A="");return m+=A+T,t.inFlow?w&&n&&n():k&&!w?m+=ze.lineComment(m,t.indent,c(k)):h&&i&&i(),m}Ir.stringifyPair=mc});var Ws=S(Hs=>{"use strict";var $r=St("process");function gc(s,...e){s==="debug"&&console.log(...e)}function yc(s,e){(s==="debug"||s==="warn")&&(typeof $r.emitWarning=="function"?$r.emitWarning(e):console.
warn(e))}Hs.debug=gc;Hs.warn=yc});var Yt=S(Ut=>{"use strict";var Kt=q(),xr=L(),Ft="<<",Rt={identify:s=>s===Ft||typeof s=="symbol"&&s.description===Ft,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new xr.
Scalar(Symbol(Ft)),{addToJSMap:_r}),stringify:()=>Ft},bc=(s,e)=>(Rt.identify(e)||Kt.isScalar(e)&&(!e.type||e.type===xr.Scalar.PLAIN)&&Rt.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===Rt.tag&&
t.default);function _r(s,e,t){let n=Dr(s,t);if(Kt.isSeq(n))for(let i of n.items)Gs(s,e,i);else if(Array.isArray(n))for(let i of n)Gs(s,e,i);else Gs(s,e,n)}function Gs(s,e,t){let n=Dr(s,t);if(!Kt.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let i=n.toJSON(null,s,Map);for(let[r,o]of i)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function Dr(s,e){return s&&Kt.isAlias(e)?e.resolve(s.doc,s):e}Ut.addMergeToJSMap=_r;Ut.isMergeKey=bc;
Ut.merge=Rt});var Xs=S(Fr=>{"use strict";var Sc=Ws(),jr=Yt(),wc=Xe(),Br=q(),Qs=ne();function vc(s,e,{key:t,value:n}){if(Br.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,n);else if(jr.isMergeKey(s,t))jr.addMergeToJSMap(s,
e,n);else{let i=Qs.toJS(t,"",s);if(e instanceof Map)e.set(i,Qs.toJS(n,i,s));else if(e instanceof Set)e.add(i);else{let r=kc(t,i,s),o=Qs.toJS(n,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function kc(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(Br.isNode(s)&&t?.doc){let n=wc.createStringifyContext(t.doc,{});n.anchors=
new Set;for(let r of t.anchors.keys())n.anchors.add(r.anchor);n.inFlow=!0,n.inStringifyKey=!0;let i=s.toString(n);if(!t.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),
Sc.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return i}return JSON.stringify(
e)}Fr.addPairToJSMap=vc});var ae=S(zs=>{"use strict";var Rr=Je(),Tc=Mr(),Ac=Xs(),Vt=q();function Oc(s,e,t){let n=Rr.createNode(s,void 0,t),i=Rr.createNode(e,void 0,t);return new Jt(n,i)}var Jt=class s{constructor(e,t=null){Object.
defineProperty(this,Vt.NODE_TYPE,{value:Vt.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:n}=this;return Vt.isNode(t)&&(t=t.clone(e)),Vt.isNode(n)&&(n=n.clone(e)),new s(t,n)}toJSON(e,t){let n=t?.
mapAsMap?new Map:{};return Ac.addPairToJSMap(t,n,this)}toString(e,t,n){return e?.doc?Tc.stringifyPair(this,e,t,n):JSON.stringify(this)}};zs.Pair=Jt;zs.createPair=Oc});var Zs=S(Ur=>{"use strict";var me=q(),Kr=Xe(),Ht=He();function Nc(s,e,t){return(e.inFlow??s.flow?Ec:qc)(s,e,t)}function qc({comment:s,items:e},t,{blockItemPrefix:n,flowChars:i,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:l,options:{commentString:c}}=t,u=Object.assign({},t,{indent:r,type:null}),f=!1,p=[];for(let g=0;g<e.length;++g){let h=e[g],m=null;if(me.isNode(h))!f&&h.spaceBefore&&p.push(""),
Wt(t,p,h.commentBefore,f),h.comment&&(m=h.comment);else if(me.isPair(h)){let b=me.isNode(h.key)?h.key:null;b&&(!f&&b.spaceBefore&&p.push(""),Wt(t,p,b.commentBefore,f))}f=!1;let y=Kr.stringify(h,u,()=>m=
null,()=>f=!0);m&&(y+=Ht.lineComment(y,r,c(m))),f&&m&&(f=!1),p.push(n+y)}let d;if(p.length===0)d=i.start+i.end;else{d=p[0];for(let g=1;g<p.length;++g){let h=p[g];d+=h?`
${l}${h}`:`
`}}return s?(d+=`
`+Ht.indentComment(c(s),l),a&&a()):f&&o&&o(),d}function Ec({items:s},e,{flowChars:t,itemIndent:n}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;n+=r;let l=Object.assign(
{},e,{indent:n,inFlow:!0,type:null}),c=!1,u=0,f=[];for(let g=0;g<s.length;++g){let h=s[g],m=null;if(me.isNode(h))h.spaceBefore&&f.push(""),Wt(e,f,h.commentBefore,!1),h.comment&&(m=h.comment);else if(me.
isPair(h)){let b=me.isNode(h.key)?h.key:null;b&&(b.spaceBefore&&f.push(""),Wt(e,f,b.commentBefore,!1),b.comment&&(c=!0));let k=me.isNode(h.value)?h.value:null;k?(k.comment&&(m=k.comment),k.commentBefore&&
(c=!0)):h.value==null&&b?.comment&&(m=b.comment)}m&&(c=!0);let y=Kr.stringify(h,l,()=>m=null);c||(c=f.length>u||y.includes(`
`)),g<s.length-1?y+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=f.reduce((b,k)=>b+k.length+2,2)+(y.length+2)>e.options.lineWidth)),c&&(y+=",")),m&&(y+=Ht.lineComment(y,n,a(m))),f.push(
y),u=f.length}let{start:p,end:d}=t;if(f.length===0)return p+d;if(!c){let g=f.reduce((h,m)=>h+m.length+2,2);c=e.options.lineWidth>0&&g>e.options.lineWidth}if(c){let g=p;for(let h of f)g+=h?`
${r}${i}${h}`:`
`;return`${g}
${i}${d}`}else return`${p}${o}${f.join(" ")}${o}${d}`}function Wt({indent:s,options:{commentString:e}},t,n,i){if(n&&i&&(n=n.replace(/^\n+/,"")),n){let r=Ht.indentComment(e(n),s);t.push(r.trimStart())}}
Ur.stringifyCollection=Nc});var ce=S(tn=>{"use strict";var Pc=Zs(),Lc=Xs(),Cc=$t(),le=q(),Gt=ae(),Ic=L();function Ze(s,e){let t=le.isScalar(e)?e.value:e;for(let n of s)if(le.isPair(n)&&(n.key===e||n.key===t||le.isScalar(n.key)&&
n.key.value===t))return n}var en=class extends Cc.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(le.MAP,e),this.items=[]}static from(e,t,n){let{keepUndefined:i,replacer:r}=n,
o=new this(e),a=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||i)&&o.items.push(Gt.createPair(l,c,n))};if(t instanceof Map)for(let[l,c]of t)
a(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))a(l,t[l]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let n;le.isPair(e)?n=e:!e||typeof e!="o\
bject"||!("key"in e)?n=new Gt.Pair(e,e?.value):n=new Gt.Pair(e.key,e.value);let i=Ze(this.items,n.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${n.key} already set`);le.isScalar(
i.value)&&Ic.isScalarValue(n.value)?i.value.value=n.value:i.value=n.value}else if(r){let o=this.items.findIndex(a=>r(n,a)<0);o===-1?this.items.push(n):this.items.splice(o,0,n)}else this.items.push(n)}delete(e){
let t=Ze(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let i=Ze(this.items,e)?.value;return(!t&&le.isScalar(i)?i.value:i)??void 0}has(e){return!!Ze(this.items,
e)}set(e,t){this.add(new Gt.Pair(e,t),!0)}toJSON(e,t,n){let i=n?new n:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(let r of this.items)Lc.addPairToJSMap(t,i,r);return i}toString(e,t,n){if(!e)
return JSON.stringify(this);for(let i of this.items)if(!le.isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&
(e=Object.assign({},e,{allNullValues:!0})),Pc.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:n,onComment:t})}};tn.YAMLMap=en;tn.findPair=
Ze});var qe=S(Vr=>{"use strict";var Mc=q(),Yr=ce(),$c={collection:"map",default:!0,nodeClass:Yr.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return Mc.isMap(s)||e("Expected a mapping for this tag"),s},
createNode:(s,e,t)=>Yr.YAMLMap.from(s,e,t)};Vr.map=$c});var fe=S(Jr=>{"use strict";var xc=Je(),_c=Zs(),Dc=$t(),Xt=q(),jc=L(),Bc=ne(),sn=class extends Dc.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(Xt.SEQ,e),this.items=
[]}add(e){this.items.push(e)}delete(e){let t=Qt(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let n=Qt(e);if(typeof n!="number")return;let i=this.items[n];return!t&&Xt.isScalar(
i)?i.value:i}has(e){let t=Qt(e);return typeof t=="number"&&t<this.items.length}set(e,t){let n=Qt(e);if(typeof n!="number")throw new Error(`Expected a valid index, not ${e}.`);let i=this.items[n];Xt.isScalar(
i)&&jc.isScalarValue(t)?i.value=t:this.items[n]=t}toJSON(e,t){let n=[];t?.onCreate&&t.onCreate(n);let i=0;for(let r of this.items)n.push(Bc.toJS(r,String(i++),t));return n}toString(e,t,n){return e?_c.
stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:n,onComment:t}):JSON.stringify(this)}static from(e,t,n){let{replacer:i}=n,r=new this(
e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let a of t){if(typeof i=="function"){let l=t instanceof Set?a:String(o++);a=i.call(t,l,a)}r.items.push(xc.createNode(a,void 0,n))}}return r}};function Qt(s){
let e=Xt.isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}Jr.YAMLSeq=sn});var Ee=S(Wr=>{"use strict";var Fc=q(),Hr=fe(),Rc={collection:"seq",default:!0,nodeClass:Hr.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return Fc.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>Hr.YAMLSeq.from(s,e,t)};Wr.seq=Rc});var et=S(Gr=>{"use strict";var Kc=Qe(),Uc={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,n){return e=Object.assign({actualString:!0},e),Kc.stringifyString(
s,e,t,n)}};Gr.string=Uc});var zt=S(zr=>{"use strict";var Qr=L(),Xr={identify:s=>s==null,createNode:()=>new Qr.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Qr.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&Xr.test.test(s)?s:e.options.nullStr};zr.nullTag=Xr});var nn=S(eo=>{"use strict";var Yc=L(),Zr={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new Yc.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&Zr.test.test(s)){let n=s[0]==="t"||s[0]==="T";if(e===n)return s}return e?t.options.trueStr:t.options.falseStr}};eo.boolTag=Zr});var Pe=S(to=>{"use strict";function Vc({format:s,minFractionDigits:e,tag:t,value:n}){if(typeof n=="bigint")return String(n);let i=typeof n=="number"?n:Number(n);if(!isFinite(i))return isNaN(i)?".nan":
i<0?"-.inf":".inf";let r=Object.is(n,-0)?"-0":JSON.stringify(n);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}to.stringifyNumber=Vc});var on=S(Zt=>{"use strict";var Jc=L(),rn=Pe(),Hc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:rn.stringifyNumber},Wc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():rn.stringifyNumber(s)}},Gc={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new Jc.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:rn.stringifyNumber};Zt.float=Gc;Zt.floatExp=Wc;Zt.floatNaN=
Hc});var ln=S(ts=>{"use strict";var so=Pe(),es=s=>typeof s=="bigint"||Number.isInteger(s),an=(s,e,t,{intAsBigInt:n})=>n?BigInt(s):parseInt(s.substring(e),t);function no(s,e,t){let{value:n}=s;return es(n)&&
n>=0?t+n.toString(e):so.stringifyNumber(s)}var Qc={identify:s=>es(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>an(s,2,8,t),stringify:s=>no(s,8,"0o")},
Xc={identify:es,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>an(s,0,10,t),stringify:so.stringifyNumber},zc={identify:s=>es(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>an(s,2,16,t),stringify:s=>no(s,16,"0x")};ts.int=Xc;ts.intHex=zc;ts.intOct=Qc});var ro=S(io=>{"use strict";var Zc=qe(),ef=zt(),tf=Ee(),sf=et(),nf=nn(),cn=on(),fn=ln(),rf=[Zc.map,tf.seq,sf.string,ef.nullTag,nf.boolTag,fn.intOct,fn.int,fn.intHex,cn.floatNaN,cn.floatExp,cn.float];io.
schema=rf});var lo=S(ao=>{"use strict";var of=L(),af=qe(),lf=Ee();function oo(s){return typeof s=="bigint"||Number.isInteger(s)}var ss=({value:s})=>JSON.stringify(s),cf=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:ss},{identify:s=>s==null,createNode:()=>new of.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:ss},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:ss},{identify:oo,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>oo(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:ss}],ff={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},uf=[af.map,lf.seq].concat(cf,ff);ao.schema=uf});var pn=S(co=>{"use strict";var tt=St("buffer"),un=L(),pf=Qe(),hf={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof tt.Buffer=="function")return tt.Buffer.
from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),n=new Uint8Array(t.length);for(let i=0;i<t.length;++i)n[i]=t.charCodeAt(i);return n}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},n,i,r){if(!t)return"";let o=t,a;if(typeof tt.Buffer=="function")a=o instanceof tt.Buffer?
o.toString("base64"):tt.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<o.length;++c)l+=String.fromCharCode(o[c]);a=btoa(l)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=un.Scalar.BLOCK_LITERAL),e!==un.Scalar.QUOTE_DOUBLE){let l=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),c=Math.ceil(a.length/l),u=new Array(c);for(let f=0,p=0;f<c;++f,p+=l)u[f]=a.substr(p,l);a=u.join(e===un.Scalar.BLOCK_LITERAL?`
`:" ")}return pf.stringifyString({comment:s,type:e,value:a},n,i,r)}};co.binary=hf});var rs=S(is=>{"use strict";var ns=q(),hn=ae(),df=L(),mf=fe();function fo(s,e){if(ns.isSeq(s))for(let t=0;t<s.items.length;++t){let n=s.items[t];if(!ns.isPair(n)){if(ns.isMap(n)){n.items.length>1&&e("E\
ach pair must have its own sequence indicator");let i=n.items[0]||new hn.Pair(new df.Scalar(null));if(n.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${n.commentBefore}
${i.key.commentBefore}`:n.commentBefore),n.comment){let r=i.value??i.key;r.comment=r.comment?`${n.comment}
${r.comment}`:n.comment}n=i}s.items[t]=ns.isPair(n)?n:new hn.Pair(n)}}else e("Expected a sequence for this tag");return s}function uo(s,e,t){let{replacer:n}=t,i=new mf.YAMLSeq(s);i.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof n=="function"&&(o=n.call(e,String(r++),o));let a,l;if(Array.isArray(o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let c=Object.keys(o);if(c.length===1)a=c[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
a=o;i.items.push(hn.createPair(a,l,t))}return i}var gf={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:fo,createNode:uo};is.createPairs=uo;is.pairs=gf;is.resolvePairs=fo});var gn=S(mn=>{"use strict";var po=q(),dn=ne(),st=ce(),yf=fe(),ho=rs(),ge=class s extends yf.YAMLSeq{constructor(){super(),this.add=st.YAMLMap.prototype.add.bind(this),this.delete=st.YAMLMap.prototype.
delete.bind(this),this.get=st.YAMLMap.prototype.get.bind(this),this.has=st.YAMLMap.prototype.has.bind(this),this.set=st.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(
e);let n=new Map;t?.onCreate&&t.onCreate(n);for(let i of this.items){let r,o;if(po.isPair(i)?(r=dn.toJS(i.key,"",t),o=dn.toJS(i.value,r,t)):r=dn.toJS(i,"",t),n.has(r))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(r,o)}return n}static from(e,t,n){let i=ho.createPairs(e,t,n),r=new this;return r.items=i.items,r}};ge.tag="tag:yaml.org,2002:omap";var bf={collection:"seq",identify:s=>s instanceof
Map,nodeClass:ge,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=ho.resolvePairs(s,e),n=[];for(let{key:i}of t.items)po.isScalar(i)&&(n.includes(i.value)?e(`Ordered maps must not include dup\
licate keys: ${i.value}`):n.push(i.value));return Object.assign(new ge,t)},createNode:(s,e,t)=>ge.from(s,e,t)};mn.YAMLOMap=ge;mn.omap=bf});var So=S(yn=>{"use strict";var mo=L();function go({value:s,source:e},t){return e&&(s?yo:bo).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var yo={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new mo.Scalar(!0),stringify:go},bo={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new mo.Scalar(!1),stringify:go};yn.falseTag=bo;yn.trueTag=yo});var wo=S(os=>{"use strict";var Sf=L(),bn=Pe(),wf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:bn.stringifyNumber},vf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():bn.stringifyNumber(s)}},kf={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new Sf.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let n=s.substring(t+1).replace(/_/g,"");n[n.length-1]===
"0"&&(e.minFractionDigits=n.length)}return e},stringify:bn.stringifyNumber};os.float=kf;os.floatExp=vf;os.floatNaN=wf});var ko=S(it=>{"use strict";var vo=Pe(),nt=s=>typeof s=="bigint"||Number.isInteger(s);function as(s,e,t,{intAsBigInt:n}){let i=s[0];if((i==="-"||i==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),n){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return i==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return i==="-"?-1*r:r}function Sn(s,e,t){let{value:n}=s;if(nt(n)){let i=n.
toString(e);return n<0?"-"+t+i.substr(1):t+i}return vo.stringifyNumber(s)}var Tf={identify:nt,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>as(s,2,2,t),stringify:s=>Sn(
s,2,"0b")},Af={identify:nt,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>as(s,1,8,t),stringify:s=>Sn(s,8,"0")},Of={identify:nt,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>as(s,0,10,t),stringify:vo.stringifyNumber},Nf={identify:nt,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>as(
s,2,16,t),stringify:s=>Sn(s,16,"0x")};it.int=Of;it.intBin=Tf;it.intHex=Nf;it.intOct=Af});var vn=S(wn=>{"use strict";var fs=q(),ls=ae(),cs=ce(),ye=class s extends cs.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;fs.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&
e.value===null?t=new ls.Pair(e.key,null):t=new ls.Pair(e,null),cs.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let n=cs.findPair(this.items,e);return!t&&fs.isPair(n)?fs.isScalar(n.key)?n.key.
value:n.key:n}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let n=cs.findPair(this.items,e);n&&!t?this.items.splice(this.
items.indexOf(n),1):!n&&t&&this.items.push(new ls.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,n){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,n);throw new Error("Set items must all have null values")}static from(e,t,n){let{replacer:i}=n,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof i=="function"&&(o=i.call(t,o,o)),r.items.push(ls.createPair(o,null,n));return r}};ye.tag="tag:yaml.org,2002:set";var qf={collection:"map",identify:s=>s instanceof Set,nodeClass:ye,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>ye.from(s,e,t),resolve(s,e){if(fs.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new ye,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};wn.YAMLSet=ye;wn.set=qf});var Tn=S(us=>{"use strict";var Ef=Pe();function kn(s,e){let t=s[0],n=t==="-"||t==="+"?s.substring(1):s,i=o=>e?BigInt(o):Number(o),r=n.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return t===
"-"?i(-1)*r:r}function To(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Ef.stringifyNumber(s);let n="";e<0&&(n="-",e*=t(-1));let i=t(60),r=[e%i];return e<
60?r.unshift(0):(e=(e-r[0])/i,r.unshift(e%i),e>=60&&(e=(e-r[0])/i,r.unshift(e))),n+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Pf={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>kn(s,t),stringify:To},Lf={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>kn(s,!1),stringify:To},Ao={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
Ao.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,n,i,r,o,a]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,n-1,i,r||0,o||0,a||0,l),u=e[8];
if(u&&u!=="Z"){let f=kn(u,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};us.floatTime=Lf;us.intTime=Pf;us.timestamp=
Ao});var qo=S(No=>{"use strict";var Cf=qe(),If=zt(),Mf=Ee(),$f=et(),xf=pn(),Oo=So(),An=wo(),ps=ko(),_f=Yt(),Df=gn(),jf=rs(),Bf=vn(),On=Tn(),Ff=[Cf.map,Mf.seq,$f.string,If.nullTag,Oo.trueTag,Oo.falseTag,ps.
intBin,ps.intOct,ps.int,ps.intHex,An.floatNaN,An.floatExp,An.float,xf.binary,_f.merge,Df.omap,jf.pairs,Bf.set,On.intTime,On.floatTime,On.timestamp];No.schema=Ff});var Do=S(En=>{"use strict";var Co=qe(),Rf=zt(),Io=Ee(),Kf=et(),Uf=nn(),Nn=on(),qn=ln(),Yf=ro(),Vf=lo(),Mo=pn(),rt=Yt(),$o=gn(),xo=rs(),Eo=qo(),_o=vn(),hs=Tn(),Po=new Map([["core",Yf.schema],["failsafe",
[Co.map,Io.seq,Kf.string]],["json",Vf.schema],["yaml11",Eo.schema],["yaml-1.1",Eo.schema]]),Lo={binary:Mo.binary,bool:Uf.boolTag,float:Nn.float,floatExp:Nn.floatExp,floatNaN:Nn.floatNaN,floatTime:hs.floatTime,
int:qn.int,intHex:qn.intHex,intOct:qn.intOct,intTime:hs.intTime,map:Co.map,merge:rt.merge,null:Rf.nullTag,omap:$o.omap,pairs:xo.pairs,seq:Io.seq,set:_o.set,timestamp:hs.timestamp},Jf={"tag:yaml.org,20\
02:binary":Mo.binary,"tag:yaml.org,2002:merge":rt.merge,"tag:yaml.org,2002:omap":$o.omap,"tag:yaml.org,2002:pairs":xo.pairs,"tag:yaml.org,2002:set":_o.set,"tag:yaml.org,2002:timestamp":hs.timestamp};function Hf(s,e,t){
let n=Po.get(e);if(n&&!s)return t&&!n.includes(rt.merge)?n.concat(rt.merge):n.slice();let i=n;if(!i)if(Array.isArray(s))i=[];else{let r=Array.from(Po.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)i=i.concat(r);else typeof s=="function"&&(i=s(i.slice()));return t&&
(i=i.concat(rt.merge)),i.reduce((r,o)=>{let a=typeof o=="string"?Lo[o]:o;if(!a){let l=JSON.stringify(o),c=Object.keys(Lo).map(u=>JSON.stringify(u)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(a)||r.push(a),r},[])}En.coreKnownTags=Jf;En.getTags=Hf});var Cn=S(jo=>{"use strict";var Pn=q(),Wf=qe(),Gf=Ee(),Qf=et(),ds=Do(),Xf=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,Ln=class s{constructor({compat:e,customTags:t,merge:n,resolveKnownTags:i,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?ds.getTags(e,"compat"):e?ds.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?ds.coreKnownTags:{},this.tags=ds.getTags(t,this.
name,n),this.toStringOptions=a??null,Object.defineProperty(this,Pn.MAP,{value:Wf.map}),Object.defineProperty(this,Pn.SCALAR,{value:Qf.string}),Object.defineProperty(this,Pn.SEQ,{value:Gf.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?Xf:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};jo.Schema=Ln});var Fo=S(Bo=>{"use strict";var zf=q(),In=Xe(),ot=He();function Zf(s,e){let t=[],n=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),n=!0):s.directives.docStart&&
(n=!0)}n&&t.push("---");let i=In.createStringifyContext(s,e),{commentString:r}=i.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift(ot.indentComment(l,""))}let o=!1,
a=null;if(s.contents){if(zf.isNode(s.contents)){if(s.contents.spaceBefore&&n&&t.push(""),s.contents.commentBefore){let u=r(s.contents.commentBefore);t.push(ot.indentComment(u,""))}i.forceBlockIndent=!!s.
comment,a=s.contents.comment}let l=a?void 0:()=>o=!0,c=In.stringify(s.contents,i,()=>a=null,l);a&&(c+=ot.lineComment(c,"",r(a))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(In.stringify(s.contents,i));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push(ot.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(ot.indentComment(
r(l),"")))}return t.join(`
`)+`
`}Bo.stringifyDocument=Zf});var at=S(Ro=>{"use strict";var eu=Ve(),Le=$t(),R=q(),tu=ae(),su=ne(),nu=Cn(),iu=Fo(),Mn=Lt(),ru=_s(),ou=Je(),$n=xs(),xn=class s{constructor(e,t,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,R.NODE_TYPE,{value:R.DOC});let i=null;typeof t=="function"||Array.isArray(t)?i=t:n===void 0&&t&&(n=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=r;let{version:o}=r;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new $n.Directives({version:o}),this.setSchema(o,n),this.contents=e===void 0?null:this.createNode(e,i,n)}clone(){let e=Object.create(s.prototype,
{[R.NODE_TYPE]:{value:R.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=R.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){Ce(this.contents)&&this.contents.add(e)}addIn(e,t){Ce(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let n=Mn.anchorNames(this);e.anchor=!t||n.has(t)?Mn.findNewAnchor(
t||"a",n):t}return new eu.Alias(e.anchor)}createNode(e,t,n){let i;if(typeof t=="function")e=t.call({"":e},"",e),i=t;else if(Array.isArray(t)){let m=b=>typeof b=="number"||b instanceof String||b instanceof
Number,y=t.filter(m).map(String);y.length>0&&(t=t.concat(y)),i=t}else n===void 0&&t&&(n=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:c,tag:u}=n??{},{onAnchor:f,
setAnchors:p,sourceObjects:d}=Mn.createNodeAnchors(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:f,onTagObj:c,replacer:i,schema:this.schema,sourceObjects:d},h=ou.createNode(
e,u,g);return a&&R.isCollection(h)&&(h.flow=!0),p(),h}createPair(e,t,n={}){let i=this.createNode(e,null,n),r=this.createNode(t,null,n);return new tu.Pair(i,r)}delete(e){return Ce(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return Le.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):Ce(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return R.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return Le.isEmptyPath(e)?!t&&R.isScalar(this.contents)?this.contents.value:this.contents:R.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return R.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return Le.isEmptyPath(e)?this.contents!==void 0:R.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=Le.collectionFromPath(
this.schema,[e],t):Ce(this.contents)&&this.contents.set(e,t)}setIn(e,t){Le.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=Le.collectionFromPath(this.schema,Array.from(e),t):Ce(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let n;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new $n.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new $n.Directives({version:e}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let i=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(n)this.schema=new nu.Schema(Object.assign(n,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:n,
maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},l=su.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:c,res:u}of a.anchors.values())r(u,c);return typeof o=="function"?ru.applyReviver(o,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return iu.stringifyDocument(this,e)}};function Ce(s){if(R.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Ro.Document=xn});var ft=S(ct=>{"use strict";var lt=class extends Error{constructor(e,t,n,i){super(),this.name=e,this.code=n,this.message=i,this.pos=t}},_n=class extends lt{constructor(e,t,n){super("YAMLParseError",e,t,
n)}},Dn=class extends lt{constructor(e,t,n){super("YAMLWarning",e,t,n)}},au=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:n,col:i}=t.linePos[0];t.message+=` at line ${n}\
, column ${i}`;let r=i-1,o=s.substring(e.lineStarts[n-1],e.lineStarts[n]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&
(o=o.substring(0,79)+"\u2026"),n>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[n-2],e.lineStarts[n-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=t.linePos[1];l?.line===n&&l.col>i&&(a=Math.max(1,Math.min(l.col-i,80-r)));let c=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${c}
`}};ct.YAMLError=lt;ct.YAMLParseError=_n;ct.YAMLWarning=Dn;ct.prettifyError=au});var ut=S(Ko=>{"use strict";function lu(s,{flow:e,indicator:t,next:n,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,c=a,u=a,f="",p="",d=!1,g=!1,h=null,m=null,y=null,b=null,k=null,w=null,
T=null;for(let v of s)switch(g&&(v.type!=="space"&&v.type!=="newline"&&v.type!=="comma"&&r(v.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),g=!1),h&&(c&&
v.type!=="comment"&&v.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),v.type){case"space":!e&&(t!=="doc-start"||n?.type!=="flow-collection")&&v.source.includes("	")&&
(h=v),u=!0;break;case"comment":{u||r(v,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let I=v.source.substring(1)||" ";f?f+=p+I:f=I,p="",c=!1;break}case"newli\
ne":c?f?f+=v.source:(!w||t!=="seq-item-ind")&&(l=!0):p+=v.source,c=!0,d=!0,(m||y)&&(b=v),u=!0;break;case"anchor":m&&r(v,"MULTIPLE_ANCHORS","A node can have at most one anchor"),v.source.endsWith(":")&&
r(v.offset+v.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),m=v,T??(T=v.offset),c=!1,u=!1,g=!0;break;case"tag":{y&&r(v,"MULTIPLE_TAGS","A node can have at most one tag"),y=v,T??(T=v.
offset),c=!1,u=!1,g=!0;break}case t:(m||y)&&r(v,"BAD_PROP_ORDER",`Anchors and tags must be after the ${v.source} indicator`),w&&r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.source} in ${e??"collection"}`),w=
v,c=t==="seq-item-ind"||t==="explicit-key-ind",u=!1;break;case"comma":if(e){k&&r(v,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),k=v,c=!1,u=!1;break}default:r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.type} t\
oken`),c=!1,u=!1}let A=s[s.length-1],P=A?A.offset+A.source.length:i;return g&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&r(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(c&&h.indent<=o||n?.type==="block-map"||n?.type==="block-seq")&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:k,
found:w,spaceBefore:l,comment:f,hasNewline:d,anchor:m,tag:y,newlineAfterProp:b,end:P,start:T??P}}Ko.resolveProps=lu});var ms=S(Uo=>{"use strict";function jn(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(jn(e.key)||jn(e.value))return!0}return!1;default:return!0}}Uo.containsNewline=jn});var Bn=S(Yo=>{"use strict";var cu=ms();function fu(s,e,t){if(e?.type==="flow-collection"){let n=e.end[0];n.indent===s&&(n.source==="]"||n.source==="}")&&cu.containsNewline(e)&&t(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Yo.flowIndentCheck=fu});var Fn=S(Jo=>{"use strict";var Vo=q();function uu(s,e,t){let{uniqueKeys:n}=s.options;if(n===!1)return!1;let i=typeof n=="function"?n:(r,o)=>r===o||Vo.isScalar(r)&&Vo.isScalar(o)&&r.value===o.value;return e.
some(r=>i(r.key,t))}Jo.mapIncludes=uu});var zo=S(Xo=>{"use strict";var Ho=ae(),pu=ce(),Wo=ut(),hu=ms(),Go=Bn(),du=Fn(),Qo="All mapping items must start at the same column";function mu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??
pu.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let l=n.offset,c=null;for(let u of n.items){let{start:f,key:p,sep:d,value:g}=u,h=Wo.resolveProps(f,{indicator:"explicit-key-ind",next:p??d?.[0],offset:l,
onError:i,parentIndent:n.indent,startOnNewline:!0}),m=!h.found;if(m){if(p&&(p.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==n.indent&&i(l,"BAD_INDENT",Qo)),!h.anchor&&!h.tag&&!d){c=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||hu.containsNewline(p))&&i(p??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==n.
indent&&i(l,"BAD_INDENT",Qo);t.atKey=!0;let y=h.end,b=p?s(t,p,h,i):e(t,y,f,null,h,i);t.schema.compat&&Go.flowIndentCheck(n.indent,p,i),t.atKey=!1,du.mapIncludes(t,a.items,b)&&i(y,"DUPLICATE_KEY","Map \
keys must be unique");let k=Wo.resolveProps(d??[],{indicator:"map-value-ind",next:g,offset:b.range[2],onError:i,parentIndent:n.indent,startOnNewline:!p||p.type==="block-scalar"});if(l=k.end,k.found){m&&
(g?.type==="block-map"&&!k.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&h.start<k.found.offset-1024&&i(b.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let w=g?s(t,g,k,i):e(t,l,d,null,k,i);t.schema.compat&&Go.flowIndentCheck(n.indent,g,i),l=w.range[2];let T=new Ho.
Pair(b,w);t.options.keepSourceTokens&&(T.srcToken=u),a.items.push(T)}else{m&&i(b.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),k.comment&&(b.comment?b.comment+=`
`+k.comment:b.comment=k.comment);let w=new Ho.Pair(b);t.options.keepSourceTokens&&(w.srcToken=u),a.items.push(w)}}return c&&c<l&&i(c,"IMPOSSIBLE","Map comment with trailing content"),a.range=[n.offset,
l,c??l],a}Xo.resolveBlockMap=mu});var ea=S(Zo=>{"use strict";var gu=fe(),yu=ut(),bu=Bn();function Su({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=r?.nodeClass??gu.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=n.offset,c=null;for(let{start:u,value:f}of n.items){let p=yu.resolveProps(u,{indicator:"seq-item-ind",next:f,offset:l,onError:i,parentIndent:n.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||f)f?.type==="block-seq"?i(p.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{c=p.end,p.comment&&(a.comment=p.comment);
continue}let d=f?s(t,f,p,i):e(t,p.end,u,null,p,i);t.schema.compat&&bu.flowIndentCheck(n.indent,f,i),l=d.range[2],a.items.push(d)}return a.range=[n.offset,l,c??l],a}Zo.resolveBlockSeq=Su});var Ie=S(ta=>{"use strict";function wu(s,e,t,n){let i="";if(s){let r=!1,o="";for(let a of s){let{source:l,type:c}=a;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&n(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let u=l.substring(1)||" ";i?i+=o+u:i=u,o="";break}case"newline":i&&(o+=l),r=!0;break;default:n(a,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:i,offset:e}}ta.resolveEnd=wu});var ra=S(ia=>{"use strict";var vu=q(),ku=ae(),sa=ce(),Tu=fe(),Au=Ie(),na=ut(),Ou=ms(),Nu=Fn(),Rn="Block collections are not allowed within flow collections",Kn=s=>s&&(s.type==="block-map"||s.type==="b\
lock-seq");function qu({composeNode:s,composeEmptyNode:e},t,n,i,r){let o=n.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?sa.YAMLMap:Tu.YAMLSeq),c=new l(t.schema);c.flow=!0;let u=t.
atRoot;u&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let f=n.offset+n.start.source.length;for(let m=0;m<n.items.length;++m){let y=n.items[m],{start:b,key:k,sep:w,value:T}=y,A=na.resolveProps(b,{flow:a,indicator:"\
explicit-key-ind",next:k??w?.[0],offset:f,onError:i,parentIndent:n.indent,startOnNewline:!1});if(!A.found){if(!A.anchor&&!A.tag&&!w&&!T){m===0&&A.comma?i(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
m<n.items.length-1&&i(A.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),A.comment&&(c.comment?c.comment+=`
`+A.comment:c.comment=A.comment),f=A.end;continue}!o&&t.options.strict&&Ou.containsNewline(k)&&i(k,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(m===0)
A.comma&&i(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(A.comma||i(A.start,"MISSING_CHAR",`Missing , between ${a} items`),A.comment){let P="";e:for(let v of b)switch(v.type){case"comma":case"\
space":break;case"comment":P=v.source.substring(1);break e;default:break e}if(P){let v=c.items[c.items.length-1];vu.isPair(v)&&(v=v.value??v.key),v.comment?v.comment+=`
`+P:v.comment=P,A.comment=A.comment.substring(P.length+1)}}if(!o&&!w&&!A.found){let P=T?s(t,T,A,i):e(t,A.end,w,null,A,i);c.items.push(P),f=P.range[2],Kn(T)&&i(P.range,"BLOCK_IN_FLOW",Rn)}else{t.atKey=
!0;let P=A.end,v=k?s(t,k,A,i):e(t,P,b,null,A,i);Kn(k)&&i(v.range,"BLOCK_IN_FLOW",Rn),t.atKey=!1;let I=na.resolveProps(w??[],{flow:a,indicator:"map-value-ind",next:T,offset:v.range[2],onError:i,parentIndent:n.
indent,startOnNewline:!1});if(I.found){if(!o&&!A.found&&t.options.strict){if(w)for(let M of w){if(M===I.found)break;if(M.type==="newline"){i(M,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}A.start<I.found.offset-1024&&i(I.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
T&&("source"in T&&T.source?.[0]===":"?i(T,"MISSING_CHAR",`Missing space after : in ${a}`):i(I.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let X=T?s(t,T,I,i):I.found?e(t,I.end,w,null,I,i):
null;X?Kn(T)&&i(X.range,"BLOCK_IN_FLOW",Rn):I.comment&&(v.comment?v.comment+=`
`+I.comment:v.comment=I.comment);let we=new ku.Pair(v,X);if(t.options.keepSourceTokens&&(we.srcToken=y),o){let M=c;Nu.mapIncludes(t,M.items,v)&&i(P,"DUPLICATE_KEY","Map keys must be unique"),M.items.push(
we)}else{let M=new sa.YAMLMap(t.schema);M.flow=!0,M.items.push(we);let Si=(X??v).range;M.range=[v.range[0],Si[1],Si[2]],c.items.push(M)}f=X?X.range[2]:I.end}}let p=o?"}":"]",[d,...g]=n.end,h=f;if(d?.source===
p)h=d.offset+d.source.length;else{let m=a[0].toUpperCase()+a.substring(1),y=u?`${m} must end with a ${p}`:`${m} in block collection must be sufficiently indented and end with a ${p}`;i(f,u?"MISSING_CH\
AR":"BAD_INDENT",y),d&&d.source.length!==1&&g.unshift(d)}if(g.length>0){let m=Au.resolveEnd(g,h,t.options.strict,i);m.comment&&(c.comment?c.comment+=`
`+m.comment:c.comment=m.comment),c.range=[n.offset,h,m.offset]}else c.range=[n.offset,h,h];return c}ia.resolveFlowCollection=qu});var aa=S(oa=>{"use strict";var Eu=q(),Pu=L(),Lu=ce(),Cu=fe(),Iu=zo(),Mu=ea(),$u=ra();function Un(s,e,t,n,i,r){let o=t.type==="block-map"?Iu.resolveBlockMap(s,e,t,n,r):t.type==="block-seq"?Mu.resolveBlockSeq(
s,e,t,n,r):$u.resolveFlowCollection(s,e,t,n,r),a=o.constructor;return i==="!"||i===a.tagName?(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function xu(s,e,t,n,i){let r=n.tag,o=r?e.directives.tagName(r.source,p=>i(
r,"TAG_RESOLVE_FAILED",p)):null;if(t.type==="block-seq"){let{anchor:p,newlineAfterProp:d}=n,g=p&&r?p.offset>r.offset?p:r:p??r;g&&(!d||d.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===Lu.YAMLMap.tagName&&a==="map"||o===Cu.YAMLSeq.tagName&&a==="seq")
return Un(s,e,t,i,o);let l=e.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!l){let p=e.schema.knownTags[o];if(p?.collection===a)e.schema.tags.push(Object.assign({},p,{default:!1})),l=p;else return p?
i(r,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Un(s,e,t,i,o)}let c=Un(s,e,t,i,o,l),u=l.resolve?.(
c,p=>i(r,"TAG_RESOLVE_FAILED",p),e.options)??c,f=Eu.isNode(u)?u:new Pu.Scalar(u);return f.range=c.range,f.tag=o,l?.format&&(f.format=l.format),f}oa.composeCollection=xu});var Vn=S(la=>{"use strict";var Yn=L();function _u(s,e,t){let n=e.offset,i=Du(e,s.options.strict,t);if(!i)return{value:"",type:null,comment:"",range:[n,n,n]};let r=i.mode===">"?Yn.Scalar.BLOCK_FOLDED:Yn.
Scalar.BLOCK_LITERAL,o=e.source?ju(e.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let m=o[h][1];if(m===""||m==="\r")a=h;else break}if(a===0){let h=i.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",m=n+i.length;return e.source&&(m+=e.source.length),{value:h,type:r,comment:i.comment,range:[n,m,m]}}let l=e.indent+i.indent,c=e.offset+i.length,u=0;for(let h=0;h<a;++h){
let[m,y]=o[h];if(y===""||y==="\r")i.indent===0&&m.length>l&&(l=m.length);else{m.length<l&&t(c+m.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),i.indent===0&&(l=m.length),u=h,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=m.length+y.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].
length>l&&(a=h+1);let f="",p="",d=!1;for(let h=0;h<u;++h)f+=o[h][0].slice(l)+`
`;for(let h=u;h<a;++h){let[m,y]=o[h];c+=m.length+y.length+1;let b=y[y.length-1]==="\r";if(b&&(y=y.slice(0,-1)),y&&m.length<l){let w=`Block scalar lines must not be less indented than their ${i.indent?
"explicit indentation indicator":"first line"}`;t(c-y.length-(b?2:1),"BAD_INDENT",w),m=""}r===Yn.Scalar.BLOCK_LITERAL?(f+=p+m.slice(l)+y,p=`
`):m.length>l||y[0]==="	"?(p===" "?p=`
`:!d&&p===`
`&&(p=`

`),f+=p+m.slice(l)+y,p=`
`,d=!0):y===""?p===`
`?f+=`
`:p=`
`:(f+=p+y,p=" ",d=!1)}switch(i.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)f+=`
`+o[h][0].slice(l);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let g=n+i.length+e.source.length;return{value:f,type:r,comment:i.comment,range:[n,g,g]}}function Du({offset:s,props:e},t,n){if(e[0].type!=="block-scalar-header")return n(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:i}=e[0],r=i[0],o=0,a="",l=-1;for(let p=1;p<i.length;++p){let d=i[p];if(!a&&(d==="-"||d==="+"))a=d;else{let g=Number(d);!o&&g?o=g:l===-1&&(l=s+p)}}l!==-1&&n(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let c=!1,u="",f=i.length;for(let p=1;p<e.length;++p){let d=e[p];switch(d.type){case"space":c=!0;case"newline":f+=d.source.length;
break;case"comment":t&&!c&&n(d,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=d.source.length,u=d.source.substring(1);break;case"error":n(d,"UNEXPECTED_TOK\
EN",d.message),f+=d.source.length;break;default:{let g=`Unexpected token in block scalar header: ${d.type}`;n(d,"UNEXPECTED_TOKEN",g);let h=d.source;h&&typeof h=="string"&&(f+=h.length)}}}return{mode:r,
indent:o,chomp:a,comment:u,length:f}}function ju(s){let e=s.split(/\n( *)/),t=e[0],n=t.match(/^( *)/),r=[n?.[1]?[n[1],t.slice(n[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
la.resolveBlockScalar=_u});var Hn=S(fa=>{"use strict";var Jn=L(),Bu=Ie();function Fu(s,e,t){let{offset:n,type:i,source:r,end:o}=s,a,l,c=(p,d,g)=>t(n+p,d,g);switch(i){case"scalar":a=Jn.Scalar.PLAIN,l=Ru(r,c);break;case"single-qu\
oted-scalar":a=Jn.Scalar.QUOTE_SINGLE,l=Ku(r,c);break;case"double-quoted-scalar":a=Jn.Scalar.QUOTE_DOUBLE,l=Uu(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${i}`),{value:"",type:null,comment:"",range:[n,n+r.length,n+r.length]}}let u=n+r.length,f=Bu.resolveEnd(o,u,e,t);return{value:l,type:a,comment:f.comment,range:[n,u,f.offset]}}function Ru(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),ca(s)}function Ku(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),ca(s.slice(1,-1)).replace(/''/g,"'")}function ca(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let n,i;try{n=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(n,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(i,"");c===""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),a=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,t=l.exec(s),r+o+(t?.[1]??"")}function Uu(s,e){let t="";for(let n=1;n<s.length-1;++n){let i=s[n];if(!(i==="\r"&&s[n+1]===`
`))if(i===`
`){let{fold:r,offset:o}=Yu(s,n);t+=r,n=o}else if(i==="\\"){let r=s[++n],o=Vu[r];if(o)t+=o;else if(r===`
`)for(r=s[n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="\r"&&s[n+1]===`
`)for(r=s[++n+1];r===" "||r==="	";)r=s[++n+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=Ju(s,n+1,a,e),n+=a}else{let a=s.substr(n-1,2);e(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(i===" "||i==="	"){let r=n,o=s[n+1];for(;o===" "||o==="	";)o=s[++n+1];o!==`
`&&!(o==="\r"&&s[n+2]===`
`)&&(t+=n>r?s.slice(r,n+1):i)}else t+=i}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function Yu(s,e){let t="",n=s[e+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&s[e+2]!==`
`);)n===`
`&&(t+=`
`),e+=1,n=s[e+1];return t||(t=" "),{fold:t,offset:e}}var Vu={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Ju(s,e,t,n){let i=s.substr(e,t),o=i.length===t&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):
NaN;try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return n(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}fa.resolveFlowScalar=Fu});var ha=S(pa=>{"use strict";var be=q(),ua=L(),Hu=Vn(),Wu=Hn();function Gu(s,e,t,n){let{value:i,type:r,comment:o,range:a}=e.type==="block-scalar"?Hu.resolveBlockScalar(s,e,n):Wu.resolveFlowScalar(e,s.options.
strict,n),l=t?s.directives.tagName(t.source,f=>n(t,"TAG_RESOLVE_FAILED",f)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[be.SCALAR]:l?c=Qu(s.schema,i,l,t,n):e.type==="scalar"?c=Xu(s,i,e,n):c=s.schema[be.
SCALAR];let u;try{let f=c.resolve(i,p=>n(t??e,"TAG_RESOLVE_FAILED",p),s.options);u=be.isScalar(f)?f:new ua.Scalar(f)}catch(f){let p=f instanceof Error?f.message:String(f);n(t??e,"TAG_RESOLVE_FAILED",p),
u=new ua.Scalar(i)}return u.range=a,u.source=i,r&&(u.type=r),l&&(u.tag=l),c.format&&(u.format=c.format),o&&(u.comment=o),u}function Qu(s,e,t,n,i){if(t==="!")return s[be.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(i(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[be.SCALAR])}function Xu({atKey:s,directives:e,schema:t},n,i,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(n))||t[be.SCALAR];if(t.compat){let a=t.compat.find(l=>l.default&&l.test?.test(n))??t[be.SCALAR];if(o.tag!==a.tag){let l=e.tagString(o.tag),c=e.tagString(a.tag),u=`Valu\
e may be parsed as either ${l} or ${c}`;r(i,"TAG_RESOLVE_FAILED",u,!0)}}return o}pa.composeScalar=Gu});var ma=S(da=>{"use strict";function zu(s,e,t){if(e){t??(t=e.length);for(let n=t-1;n>=0;--n){let i=e[n];switch(i.type){case"space":case"comment":case"newline":s-=i.source.length;continue}for(i=e[++n];i?.
type==="space";)s+=i.source.length,i=e[++n];break}}return s}da.emptyScalarPosition=zu});var ba=S(Gn=>{"use strict";var Zu=Ve(),ep=q(),tp=aa(),ga=ha(),sp=Ie(),np=ma(),ip={composeNode:ya,composeEmptyNode:Wn};function ya(s,e,t,n){let i=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=t,c,u=!0;
switch(e.type){case"alias":c=rp(s,e,n),(a||l)&&n(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=ga.composeScalar(s,e,l,n),a&&(c.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=tp.composeCollection(ip,s,e,t,n),a&&(c.anchor=a.source.substring(
1))}catch(f){let p=f instanceof Error?f.message:String(f);n(e,"RESOURCE_EXHAUSTION",p)}break;default:{let f=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;n(e,"UNEXPECTED_TOKEN",f),u=
!1}}return c??(c=Wn(s,e.offset,void 0,null,t,n)),a&&c.anchor===""&&n(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&s.options.stringKeys&&(!ep.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&n(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?c.comment=o:c.commentBefore=o),s.options.keepSourceTokens&&
u&&(c.srcToken=e),c}function Wn(s,e,t,n,{spaceBefore:i,comment:r,anchor:o,tag:a,end:l},c){let u={type:"scalar",offset:np.emptyScalarPosition(e,t,n),indent:-1,source:""},f=ga.composeScalar(s,u,a,c);return o&&
(f.anchor=o.source.substring(1),f.anchor===""&&c(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(f.spaceBefore=!0),r&&(f.comment=r,f.range[2]=l),f}function rp({options:s},{offset:e,source:t,end:n},i){
let r=new Zu.Alias(t.substring(1));r.source===""&&i(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=sp.resolveEnd(n,o,s.strict,i);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}Gn.composeEmptyNode=Wn;Gn.composeNode=ya});var va=S(wa=>{"use strict";var op=at(),Sa=ba(),ap=Ie(),lp=ut();function cp(s,e,{offset:t,start:n,value:i,end:r},o){let a=Object.assign({_directives:e},s),l=new op.Document(void 0,a),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},u=lp.resolveProps(n,{indicator:"doc-start",next:i??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});u.found&&(l.directives.docStart=
!0,i&&(i.type==="block-map"||i.type==="block-seq")&&!u.hasNewline&&o(u.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=i?Sa.composeNode(c,i,u,o):
Sa.composeEmptyNode(c,u.end,n,null,u,o);let f=l.contents.range[2],p=ap.resolveEnd(r,f,!1,o);return p.comment&&(l.comment=p.comment),l.range=[t,f,p.offset],l}wa.composeDoc=cp});var Xn=S(Aa=>{"use strict";var fp=St("process"),up=xs(),pp=at(),pt=ft(),ka=q(),hp=va(),dp=Ie();function ht(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function Ta(s){let e="",t=!1,n=!1;for(let i=0;i<s.length;++i){let r=s[i];switch(r[0]){case"#":e+=(e===""?"":n?`

`:`
`)+(r.substring(1)||" "),t=!0,n=!1;break;case"%":s[i+1]?.[0]!=="#"&&(i+=1),t=!1;break;default:t||(n=!0),t=!1}}return{comment:e,afterEmptyLine:n}}var Qn=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,n,i,r)=>{let o=ht(t);r?this.warnings.push(new pt.YAMLWarning(o,n,i)):this.errors.push(new pt.YAMLParseError(o,n,i))},this.directives=
new up.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:n,afterEmptyLine:i}=Ta(this.prelude);if(n){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${n}`:n;else if(i||e.directives.docStart||!r)e.commentBefore=n;else if(ka.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];ka.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${n}\

${a}`:n}else{let o=r.commentBefore;r.commentBefore=o?`${n}
${o}`:n}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Ta(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,n=-1){for(let i of e)
yield*this.next(i);yield*this.end(t,n)}*next(e){switch(fp.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,n,i)=>{let r=ht(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",n,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=hp.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,n=new pt.YAMLParseError(ht(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new pt.YAMLParseError(
ht(e),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let t=dp.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new pt.YAMLParseError(ht(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let n=Object.assign({_directives:this.directives},this.options),i=new pp.Document(void 0,n);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};Aa.Composer=Qn});var qa=S(gs=>{"use strict";var mp=Vn(),gp=Hn(),yp=ft(),Oa=Qe();function bp(s,e=!0,t){if(s){let n=(i,r,o)=>{let a=typeof i=="number"?i:Array.isArray(i)?i[0]:i.offset;if(t)t(a,r,o);else throw new yp.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return gp.resolveFlowScalar(s,e,n);case"block-scalar":return mp.resolveBlockScalar({options:{strict:e}},
s,n)}}return null}function Sp(s,e){let{implicitKey:t=!1,indent:n,inFlow:i=!1,offset:r=-1,type:o="PLAIN"}=e,a=Oa.stringifyString({type:o,value:s},{implicitKey:t,indent:n>0?" ".repeat(n):"",inFlow:i,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(a[0]){case"|":case">":{let c=a.indexOf(`
`),u=a.substring(0,c),f=a.substring(c+1)+`
`,p=[{type:"block-scalar-header",offset:r,indent:n,source:u}];return Na(p,l)||p.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:r,indent:n,props:p,source:f}}case'"':return{type:"double-quoted-scalar",offset:r,indent:n,source:a,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:n,source:a,
end:l};default:return{type:"scalar",offset:r,indent:n,source:a,end:l}}}function wp(s,e,t={}){let{afterKey:n=!1,implicitKey:i=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(n&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let l=Oa.stringifyString({type:o,value:e},{implicitKey:i||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":vp(s,l);break;case'"':zn(s,l,"double-quoted-scalar");break;case"'":zn(s,l,"single-quoted-scalar");
break;default:zn(s,l,"scalar")}}function vp(s,e){let t=e.indexOf(`
`),n=e.substring(0,t),i=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=n,s.source=i}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:n}];Na(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:i})}}function Na(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function zn(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let n=s.props.slice(1),i=e.length;s.props[0].type==="block-scalar-header"&&(i-=s.props[0].source.length);for(let r of n)r.offset+=i;delete s.props,Object.assign(s,{type:t,source:e,end:n});
break}case"block-map":case"block-seq":{let i={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[i]});break}default:{let n="indent"in s?s.indent:-1,i="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:n,source:e,end:i})}}}gs.createScalarToken=Sp;gs.resolveAsScalar=bp;gs.setScalarValue=wp});var Pa=S(Ea=>{"use strict";var kp=s=>"type"in s?bs(s):ys(s);function bs(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=bs(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=ys(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=ys(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=ys(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function ys({start:s,key:e,sep:t,value:n}){let i="";for(let r of s)i+=r.source;if(e&&(i+=
bs(e)),t)for(let r of t)i+=r.source;return n&&(i+=bs(n)),i}Ea.stringify=kp});var Ma=S(Ia=>{"use strict";var Zn=Symbol("break visit"),Tp=Symbol("skip children"),La=Symbol("remove item");function Se(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),Ca(Object.
freeze([]),s,e)}Se.BREAK=Zn;Se.SKIP=Tp;Se.REMOVE=La;Se.itemAtPath=(s,e)=>{let t=s;for(let[n,i]of e){let r=t?.[n];if(r&&"items"in r)t=r.items[i];else return}return t};Se.parentCollection=(s,e)=>{let t=Se.
itemAtPath(s,e.slice(0,-1)),n=e[e.length-1][0],i=t?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function Ca(s,e,t){let n=t(e,s);if(typeof n=="symbol")return n;for(let i of[
"key","value"]){let r=e[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=Ca(Object.freeze(s.concat([[i,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===Zn)return Zn;a===La&&(r.
items.splice(o,1),o-=1)}}typeof n=="function"&&i==="key"&&(n=n(e,s))}}return typeof n=="function"?n(e,s):n}Ia.visit=Se});var Ss=S(D=>{"use strict";var ei=qa(),Ap=Pa(),Op=Ma(),ti="\uFEFF",si="",ni="",ii="",Np=s=>!!s&&"items"in s,qp=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Ep(s){switch(s){case ti:return"<BOM>";case si:return"<DOC>";case ni:return"<FLOW_END>";case ii:return"<SCALAR>";default:return JSON.stringify(s)}}function Pp(s){
switch(s){case ti:return"byte-order-mark";case si:return"doc-mode";case ni:return"flow-error-end";case ii:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}D.createScalarToken=ei.createScalarToken;D.resolveAsScalar=ei.resolveAsScalar;
D.setScalarValue=ei.setScalarValue;D.stringify=Ap.stringify;D.visit=Op.visit;D.BOM=ti;D.DOCUMENT=si;D.FLOW_END=ni;D.SCALAR=ii;D.isCollection=Np;D.isScalar=qp;D.prettyToken=Ep;D.tokenType=Pp});var ai=S(xa=>{"use strict";var dt=Ss();function V(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var $a=new Set("0123456789ABCDEFabcdef"),Lp=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),ws=new Set(",[]{}"),
Cp=new Set(` ,[]{}
\r	`),ri=s=>!s||Cp.has(s),oi=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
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
if(e===null)return this.setNext("stream");if(e[0]===dt.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,n=e.indexOf("#");for(;n!==-1;){let r=e[n-1];if(r===" "||r==="	"){t=n-1;
break}else n=e.indexOf("#",n+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let i=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-i),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield dt.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&V(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!V(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&V(t)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(ri),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,n=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=n=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let i=this.getLine();if(i===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&i[0]!=="#"||n===0&&(i.startsWith("---")||i.startsWith("..."))&&V(i[3]))&&
!(n===this.indentNext-1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield dt.FLOW_END,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(ri),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||V(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let n=this.buffer.substring(0,t),i=n.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=n.indexOf(`
`,r)}i!==-1&&(t=i-(n[i-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>V(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,n;e:for(let r=this.pos;n=this.buffer[r];++r)switch(n){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let i=e+1;for(n=this.buffer[i];n===" ";)n=this.buffer[++i];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++i];e=i-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield dt.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,n=this.pos-1,
i;for(;i=this.buffer[++n];)if(i===":"){let r=this.buffer[n+1];if(V(r)||e&&ws.has(r))break;t=n}else if(V(i)){let r=this.buffer[n+1];if(i==="\r"&&(r===`
`?(n+=1,i=`
`,r=this.buffer[n+1]):t=n),r==="#"||e&&ws.has(r))break;if(i===`
`){let o=this.continueScalar(n+1);if(o===-1)break;n=Math.max(n,o-2)}}else{if(e&&ws.has(i))break;t=n}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield dt.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let n=this.buffer.slice(this.pos,e);return n?(yield n,this.pos+=n.length,n.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(ri),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,n=this.charAt(1);if(V(n)||t&&ws.has(n)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!V(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(Lp.has(t))t=this.buffer[++e];else if(t==="%"&&$a.has(this.buffer[e+1])&&$a.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,n;do n=this.buffer[++t];while(n===" "||e&&n==="	");let i=t-this.pos;return i>0&&(yield this.buffer.substr(this.pos,i),this.pos=t),i}*pushUntil(e){
let t=this.pos,n=this.buffer[t];for(;!e(n);)n=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};xa.Lexer=oi});var ci=S(_a=>{"use strict";var li=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,n=this.lineStarts.length;for(;t<n;){let r=t+n>>1;this.lineStarts[r]<
e?t=r+1:n=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let i=this.lineStarts[t-1];return{line:t,col:e-i+1}}}};_a.LineCounter=li});var ui=S(Ra=>{"use strict";var Ip=St("process"),Da=Ss(),Mp=ai();function ue(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function ja(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function Fa(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function vs(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:
return[]}}function Me(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.
type==="space";);return s.splice(e,s.length)}function ks(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function Ba(s){if(s.start.type==="flow-seq-st\
art")for(let e of s.items)e.sep&&!e.value&&!ue(e.start,"explicit-key-ind")&&!ue(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,Fa(e.value)?e.value.end?ks(e.value.end,e.sep):e.value.end=e.
sep:ks(e.start,e.sep),delete e.sep)}var fi=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Mp.
Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(e,t))yield*this.next(n);t||(yield*this.end())}*next(e){if(this.source=e,Ip.env.LOG_TOKENS&&
console.log("|",Da.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=Da.tokenType(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let n=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??
this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let n=this.peek(1);switch(t.type==="block-scala\
r"?t.indent="indent"in n?n.indent:0:t.type==="flow-collection"&&n.type==="document"&&(t.indent=0),t.type==="flow-collection"&&Ba(t),n.type){case"document":n.value=t;break;case"block-scalar":n.props.push(
t);break;case"block-map":{let i=n.items[n.items.length-1];if(i.value){n.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=t;else{Object.assign(i,{key:t,sep:[]}),this.onKeyLine=
!i.explicitKey;return}break}case"block-seq":{let i=n.items[n.items.length-1];i.value?n.items.push({start:[],value:t}):i.value=t;break}case"flow-collection":{let i=n.items[n.items.length-1];!i||i.value?
n.items.push({start:[],key:t,sep:[]}):i.sep?i.value=t:Object.assign(i,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(t.type==="block-map"||t.type==="block-seq")){let i=t.items[t.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&ja(i.start)===-1&&(t.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<
t.indent))&&(n.type==="document"?n.end=i.start:n.items.push({start:i.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{ja(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=vs(this.peek(2)),n=Me(t),i;e.end?(i=e.end,i.push(this.sourceToken),delete e.end):i=[this.sourceToken];let r={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:n,key:e,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let n="end"in t.value?
t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(i)){ks(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let n=!this.onKeyLine&&this.
indent===e.indent,i=n&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let l=t.sep[a];switch(l.type){case"newline":o.push(a);break;case"\
space":break;case"comment":l.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":i||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):i||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ue(t.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Fa(t.key)&&!ue(t.sep,"newline")){let o=Me(t.start),a=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(ue(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=Me(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||i?e.items.push({start:r,key:null,sep:[this.sourceToken]}):ue(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=
!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!ue(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let n="end"in t.value?t.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let i=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(i)){ks(i,t.start),i.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||ue(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let n=this.startBlockValue(e);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:i,sep:[]}):t.sep?this.stack.push(i):Object.assign(t,{
key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===e.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let i=vs(n),r=Me(i);Ba(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=vs(e),n=Me(t);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=vs(e),n=Me(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Ra.Parser=fi});var Ja=S(gt=>{"use strict";var Ka=Xn(),$p=at(),mt=ft(),xp=Ws(),_p=q(),Dp=ci(),Ua=ui();function Ya(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new Dp.LineCounter||null,prettyErrors:e}}
function jp(s,e={}){let{lineCounter:t,prettyErrors:n}=Ya(e),i=new Ua.Parser(t?.addNewLine),r=new Ka.Composer(e),o=Array.from(r.compose(i.parse(s)));if(n&&t)for(let a of o)a.errors.forEach(mt.prettifyError(
s,t)),a.warnings.forEach(mt.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function Va(s,e={}){let{lineCounter:t,prettyErrors:n}=Ya(e),i=new Ua.Parser(t?.addNewLine),
r=new Ka.Composer(e),o=null;for(let a of r.compose(i.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new mt.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&t&&(o.errors.forEach(mt.prettifyError(s,t)),o.warnings.forEach(mt.prettifyError(s,t))),o}function Bp(s,e,t){let n;
typeof e=="function"?n=e:t===void 0&&e&&typeof e=="object"&&(t=e);let i=Va(s,t);if(!i)return null;if(i.warnings.forEach(r=>xp.warn(i.options.logLevel,r)),i.errors.length>0){if(i.options.logLevel!=="si\
lent")throw i.errors[0];i.errors=[]}return i.toJS(Object.assign({reviver:n},t))}function Fp(s,e,t){let n=null;if(typeof e=="function"||Array.isArray(e)?n=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let i=Math.round(t);t=i<1?void 0:i>8?{indent:8}:{indent:i}}if(s===void 0){let{keepUndefined:i}=t??e??{};if(!i)return}return _p.isDocument(s)&&!n?s.toString(t):new $p.Document(
s,n,t).toString(t)}gt.parse=Bp;gt.parseAllDocuments=jp;gt.parseDocument=Va;gt.stringify=Fp});var hi=S(E=>{"use strict";var Rp=Xn(),Kp=at(),Up=Cn(),pi=ft(),Yp=Ve(),pe=q(),Vp=ae(),Jp=L(),Hp=ce(),Wp=fe(),Gp=Ss(),Qp=ai(),Xp=ci(),zp=ui(),Ts=Ja(),Ha=Re();E.Composer=Rp.Composer;E.Document=Kp.Document;
E.Schema=Up.Schema;E.YAMLError=pi.YAMLError;E.YAMLParseError=pi.YAMLParseError;E.YAMLWarning=pi.YAMLWarning;E.Alias=Yp.Alias;E.isAlias=pe.isAlias;E.isCollection=pe.isCollection;E.isDocument=pe.isDocument;
E.isMap=pe.isMap;E.isNode=pe.isNode;E.isPair=pe.isPair;E.isScalar=pe.isScalar;E.isSeq=pe.isSeq;E.Pair=Vp.Pair;E.Scalar=Jp.Scalar;E.YAMLMap=Hp.YAMLMap;E.YAMLSeq=Wp.YAMLSeq;E.CST=Gp;E.Lexer=Qp.Lexer;E.LineCounter=
Xp.LineCounter;E.Parser=zp.Parser;E.parse=Ts.parse;E.parseAllDocuments=Ts.parseAllDocuments;E.parseDocument=Ts.parseDocument;E.stringify=Ts.stringify;E.visit=Ha.visit;E.visitAsync=Ha.visitAsync});import{readFile as Ch,stat as Ih}from"node:fs/promises";import{dirname as Mh,resolve as $h}from"node:path";function Tt(s,e,t,n,i){typeof t=="string"&&n.length>0&&!n.includes(t)&&s.report(e,`unknown hasher ${O(t)}. ${F(t,n)}`,i)}function ke(s,e,t,n){let i=t===void 0?n:[t].flat();for(let[r,o]of i.entries())Tt(
s,[...e,r],o,n);return i}var ji=.01,Bi=.9,Fe=z(U(),{description:"The hashers that this is for; all if left out.",examples:[["pdq"]]}),ee=s=>N(j(s)),Sl=B({hashers:N(Fe),"min-auc":ee("The area under the ROC curve."),"max-equal-\
error-rate":ee("The rate at which misses and false matches are equally common."),"min-recall":ee("The share of edited copies that match at the target false-match rate."),"min-recall-at-precision":ee("\
The same at the target precision."),"min-average-precision":ee("Micro-average precision."),"min-separation":ee("Mean similarity of edited copies, less that of different images."),"max-misidentified":ee(
"The share of edited copies that are nearer to another image than to their own."),"max-look-alike-gap":ee("How far any category's mean similarity may lie above that between categories."),"min-effectiv\
e-bits":N(Be({minimum:0,description:"The effective number of bits."}))},{minProperties:1}),At=(s,e)=>je({minimum:1,description:s,examples:[e]}),wl=B({database:At("Known images that each query is compa\
red with.",1e6),queries:At("Unrelated images that are looked up.",1e9),"flag-after":N(At("An account is flagged at this many matching images.",30)),accounts:N(At("The accounts that share the queries e\
venly.",1e6))},{description:"Estimates the false matches of a system of this size.",examples:[{database:1e6,queries:1e9}],dependencies:{"flag-after":["accounts"],accounts:["flag-after"]}}),Di=U({minLength:1}),
Fi=B({"max-false-match-rate":j("The largest share of pairs of different images that may match.",{default:ji}),extra:N(z(Di,{description:"More images, named as `fixtures` are. They are hashed but not e\
dited.",examples:["more-photos"]})),same:N(he(z(Di),{description:"Groups of views of one item, each a folder, a glob or a list. They are no false matches.",examples:[[["a.jpg","b.jpg"]]]})),"target-fa\
lse-match-rate":N(j("The rate for recall, ranking and threshold advice; `max-false-match-rate` if left out.",{examples:[1e-4]})),"target-precision":j("The precision at which recall is also given.",{default:Bi}),
scale:N(wl),expect:N(z(Sl,{description:"Limits on each hasher's figures; a list, to give hashers their own.",examples:[{"min-auc":.95}]}))});function Ri(s,e,t){let n=typeof e=="object"?e:{},i=n["max-f\
alse-match-rate"]??ji,r=[n.expect??[]].flat().flatMap((o,a)=>{let l=Array.isArray(n.expect)?["distinct","expect",a]:["distinct","expect"],c=ke(s,[...l,"hashers"],o.hashers,t),u=Ei.filter(f=>o[f]!==void 0);
return u.length===0&&s.report(l,"this expects nothing. For example, add min-auc: 0.95"),u.map(f=>({expect:f,limit:o[f],line:s.lineOf([...l,f]),hashers:c}))});return{...e?{gate:{limit:i,line:s.lineOf([
"distinct","max-false-match-rate"])}}:{},targetRate:n["target-false-match-rate"]??i,targetPrecision:n["target-precision"]??Bi,scale:n.scale,limits:r}}import{isDeepStrictEqual as fh}from"node:util";import{existsSync as Ki,statSync as vl}from"node:fs";function te(s,e,t="Paths are relative to the spec."){return Ki(s)?vl(s).isFile()?void 0:`${O(e)} is not a file. Name one in it.`:`there is no file ${O(e)}. ${t}`}function se(s,e){let t=[e,e.normalize(
"NFC"),e.normalize("NFD")].map(n=>ve(s,n));return t.find(Ki)??t[0]}var Ji=wt(bl(),1);import{readFileSync as kl}from"node:fs";var Ns=["match","differ"],Ui=["a","b","expect"],Yi=20,Vi=s=>N(he(he(U({minLength:1}),{minItems:2,maxItems:2,examples:[["a.jpg","b.jpg"]]}),{minItems:1,description:s,examples:[[["a.jpg","b.jpg"]]]})),Hi=B(
{match:Vi("Pairs of files that must match, such as real re-uploads."),differ:Vi("Pairs that must not, such as known collisions and look-alikes."),file:N(U({minLength:1,description:"A CSV file of more \
pairs, with the columns a, b and expect.",examples:["pairs.csv"]})),hashers:N(Fe)},{minProperties:1,description:"Files that must or must not match.",examples:[{match:[["a.jpg","b.jpg"]]}]});function Wi(s,e,t,n){
if(!t)return[];let i=ke(s,["pairs","hashers"],t.hashers,n),r=Ns.flatMap(o=>(t[o]??[]).map((a,l)=>{let c=["pairs",o,l];return{paths:a,expect:o,line:s.lineOf(c),complain:u=>s.report(c,u)}}));return r.length===
0&&t.file===void 0&&s.report(["pairs"],'no pair is listed. Add "match", "differ" or "file".'),[...r,...t.file===void 0?[]:Tl(s,e,t.file)].map(o=>({...o,hashers:i}))}function Tl(s,e,t){let n=["pairs","\
file"],i=d=>(s.report(n,d),[]),r=se(e,t),o=te(r,t);if(o)return i(o);let a=new TextDecoder().decode(kl(r)).replace(/\r\n?/g,`
`),c=[",",";","	","|"].map(d=>{let{data:g,errors:h}=Ji.default.parse(a,{delimiter:d,transform:b=>b.trim()}),m=b=>Ui.map(k=>b.findIndex(w=>w.toLowerCase()===k)),y=g.findIndex(b=>!m(b).includes(-1));return{
data:g,errors:h,header:y,columns:m(g[y]??[])}}).find(({header:d})=>d>=0);if(!c)return i(`${O(t)} has no header row. Save it as UTF-8 CSV with the columns ${Ui.join(", ")}.`);let[u]=c.errors;if(u)return i(
`${O(t)}, row ${(u.row??0)+1}: ${u.message}. Check its quotes.`);let f=[...c.data.entries()].filter(([d,g])=>d>c.header&&g.some(Boolean));if(f.length===0)return i(`${O(t)} lists no pair. Add rows belo\
w its header.`);let p=0;return f.flatMap(([d,g])=>{let h=w=>{++p<=Yi?s.report(n,`${O(t)}, row ${d+1}: ${w}`):p===Yi+1&&s.report(n,`${O(t)} has more mistakes than these.`)},[m="",y="",b=""]=c.columns.map(
w=>g[w]),k=Ns.find(w=>w===b.toLowerCase());return m&&y&&k?[{paths:[m,y],expect:k,line:s.lineOf(n),complain:h}]:(h(m&&y?`"expect" cannot be ${O(b)}. ${F(b,Ns)}`:'it needs a path under both "a" and "b".'),
[])})}function Gi(s){return{type:"object",properties:{from:{...s,description:"The weak end."},to:{...s,description:"The strong end."},steps:{type:"integer",minimum:1,maximum:1e3,description:"How many equal \
steps lead from one end to the other. If left out, up to about 20 round ones.",examples:[10]}},required:["from","to"],additionalProperties:!1}}function qs({from:s,to:e},t){return t>=Math.min(s,e)&&t<=
Math.max(s,e)}function Qi(s,e,t=s.from){let{from:n,to:i,steps:r}=s,o=r?Array.from({length:r-1},(c,u)=>n+(i-n)*(u+1)/r):Al(Math.min(n,i),Math.max(n,i),e),a=e?0:Math.min(100,Math.max(0,4-Math.floor(Math.
log10(Math.abs(i-n)))));return[...new Set([n,i,t,...o.map(c=>Number(c.toFixed(a)))])].filter(c=>qs(s,c)).sort((c,u)=>i>n?c-u:u-c)}function Al(s,e,t){let n=Math.max((e-s)/20,t?1:0),i=[1,2,2.5,5,10].map(
r=>r*10**Math.floor(Math.log10(n))).find(r=>r>=n*(1-1e-9)&&(!t||Number.isInteger(r)));return Array.from({length:21},(r,o)=>(Math.ceil(s/i)+o)*i)}var Ps=s=>s.type,zi=s=>Ps(s)==="array",Ls=s=>Ps(s)==="integer",Cs=s=>Ps(s)==="number"||Ls(s),Xi=(s,e,t)=>({if:s,then:e,else:t});function Zi(s,e){return Array.isArray(e)&&(!zi(s)||Array.isArray(e[0]))}
var Es=new WeakMap;function er(s){if(!Es.has(s)){let e=Object.entries(s.properties).map(([i,r])=>{let{description:o,examples:a,default:l,...c}=r,u={...c,description:o,examples:a??(l===void 0?void 0:[l])},
f=zi(r)?{type:"array",minItems:1,items:{type:"array"}}:{type:"array"},p=Cs(r)?Xi({type:"object"},Gi(u),u):u,d=Xi(f,{minItems:1,items:u,examples:u.examples},p);return[i,{...d,description:o,examples:a,...l===
void 0?{}:{default:l}}]}),t=Object.entries(s.properties).filter(([i])=>s.required.includes(i)),n=Object.fromEntries(t.map(([i,r])=>[i,r.examples?.[0]]));Es.set(s,{...s,properties:Object.fromEntries(e),
examples:[n]})}return Es.get(s)}var tr=({name:s,params:e})=>Z.get(s).files?.(e)??[];function sr(s,e,t,n,i){if(s.checksFiles)for(let r of new Set(i.flatMap(tr))){let o=te(ve(e,r),r);o&&s.report([...t,...ir(n,r)??[]],o)}}function nr(s){
let e=tr(s),t=n=>Array.isArray(n)?n.map(t):typeof n!="string"||!e.includes(n)?n:n.replaceAll("\\","/").replace(/^(\.\/+)+/,"");return{...s,params:Object.fromEntries(Object.entries(s.params).map(([n,i])=>[
n,t(i)]))}}function ir(s,e){if(s===e)return[];for(let[t,n]of typeof s=="object"&&s?Object.entries(s):[]){let i=ir(n,e);if(i)return[t,...i]}}var Qa=wt(yl(),1),Xa=wt(hi(),1);var Wa;function $e(s,e,t,n){Wa??=new Qa.Ajv({allErrors:!0,verbose:!0,useDefaults:!0,strict:!1,meta:!1,validateSchema:!1,code:{optimize:!1}});let i=Wa.compile(t);if(i(n))return!0;let r=i.errors.filter(
({keyword:a,schemaPath:l})=>a!=="if"&&!l.includes("/oneOf/")),o=new Set;for(let a of r.toSorted((l,c)=>+(l.keyword==="required")-+(c.keyword==="required"))){let l=[...e,...a.instancePath.split("/").slice(
1).map(Zp)];if(a.keyword==="additionalProperties"){let c=a.params.additionalProperty,u=c.includes(":")?"Put a space after the colon.":F(c,Object.keys(a.parentSchema.properties));o.add(a.instancePath+u),
s.report([...l,c],`unknown key ${O(c)}. ${u}`,"key")}else if(a.keyword==="required"){let c=a.params.missingProperty;if(o.has(a.instancePath+F(c,[c])))continue;s.report(l,`${Ga(l)} needs ${O(c)}. ${za(
c,a.parentSchema.properties[c])}`,"key")}else s.report(l,`${Ga(l)} ${sh(a,l)}`)}return!1}function Zp(s){return s.replaceAll("~1","/").replaceAll("~0","~")}function mi(s){return s.map(String).findLast(
e=>!/^\d+$/.test(e))}function Ga(s){let e=mi(s);return e===void 0?s.length===0?"the spec":"this entry":e===String(s.at(-1))?O(e):`an entry of ${O(e)}`}function eh(s){return(0,Xa.stringify)(s,{collectionStyle:"\
flow",lineWidth:0}).trim()}function za(s,e){let t=e.examples?.[0]??e.default??e.enum?.[0];return t===void 0?e.description??"Add it.":`For example, ${s===void 0?"":`${s}: `}${eh(t)}`}var th={object:"a \
mapping",array:"a list",string:"text",number:"a number",integer:"a whole number",boolean:"true or false"};function sh({keyword:s,data:e,params:t,parentSchema:n,message:i},r){let o=n,a=mi(r)===String(r.
at(-1))?mi(r):void 0,l=ih(e,o)??za(a,o);switch(s){case"type":return`must be ${[o.type].flat().map(u=>th[u]).join(" or ")}, ${e===null?"but is empty":`not ${di(e)}`}. ${l}`;case"enum":return`cannot be ${di(
e)}. ${F(String(e),o.enum.map(String))}`;case"minimum":case"maximum":case"exclusiveMinimum":case"exclusiveMaximum":return`must be ${nh(o)}, not ${e}. ${l}`;case"minItems":case"maxItems":case"minLength":case"\
minProperties":return`${o.maxItems?`must list ${o.maxItems} values`:"is empty"}. ${l}`;case"oneOf":return`takes exactly one of ${o.oneOf.map(({required:c})=>O(c[0])).join(" and ")}. ${l}`;case"pattern":
return`cannot be ${di(e)}. ${l}`;case"dependencies":return`has ${O(t.property)}, which only goes with ${O(t.missingProperty)}. Remove it.`;default:return`${i}. ${l}`}}function di(s){return typeof s!="\
object"||s===null?JSON.stringify(s):Array.isArray(s)?"a list":"a mapping"}function nh({minimum:s,maximum:e,exclusiveMinimum:t,exclusiveMaximum:n}){return s!==void 0&&e!==void 0?`from ${s} to ${e}`:Object.
entries({"at least":s,above:t,"at most":e,below:n}).flatMap(([r,o])=>o===void 0?[]:[`${r} ${o}`]).join(" and ")}function ih(s,e){let t=[e.type].flat(),n=/^(-?\d*[.,]?\d+)\s*(%?)$/.exec(String(s));if(!n||
Array.isArray(s)||!(t.includes("number")||t.includes("integer")))return;let i=Number(n[1].replace(",",".")),r=e.maximum??e.exclusiveMaximum??Number.POSITIVE_INFINITY,o=i;return r===100&&i>0&&i<1?o=i*100:
r!==100&&(n[2]||r<=16&&i>r&&i<=200)&&(o=i/100),o=Number(o.toPrecision(12)),o<=r&&o>=(e.minimum??e.exclusiveMinimum??o)&&o!==s?`Write ${o}.`:void 0}var yt=2e4,Za=2e5;function bt(s,e,t,n,i){let r;return{chains:tl({source:s,folder:e,expand:(l,c,u)=>{let f=O(l.parameter),p=g=>(s.report(c,g),[]);if(r)return p(`a test takes one range, and ${f} is a se\
cond. Give it a list of values.`);if(l.from===l.to)return p(`the range of ${f} ends where it starts. Write ${l.to}.`);let d=typeof i=="number"?i:void 0;return u&&!Number.isInteger(d??0)?p(`${f} is a w\
hole number, so "holds-to" must be one.`):(r=l,Qi(l,u,d))}},t,n),range:r}}function tl(s,e,t){if(Array.isArray(t)&&t.length===0)return s.source.report(e,"the chain is empty. For example, transform: [gr\
ayscale, flip]"),[];let n=Array.isArray(t)?t.map((o,a)=>el(s,[...e,a],o,a)):[el(s,e,t,0)],i=nl(s.source,e,n),r=i.length*sl(n.flat());return r<=Za?i:(s.source.report(e,`these cases hold ${De(r,"choice")}\
 in all, past the limit of ${De(Za,"choice")}. Sweep fewer values.`),[])}function sl(s){return s.flatMap(({name:t,params:n})=>t==="one-of"?n.choices:[]).reduce((t,n)=>t+1+sl(n),0)}function el(s,e,t,n){
let{source:i}=s,r=typeof t=="string"?[[t,{}]]:K(t)?Object.entries(t):[],[o,a]=r;if(!o)return i.report(e,"a transform is a name, or a name with its parameters. For example, { jpeg: { quality: 60 } }"),
[];let[l,c]=o,u=typeof t=="string"?e:[...e,l],f=Z.get(l);if(!f){let p=$i().includes(l)?`Write preset: ${l}`:F(l,[...Z.keys()]);return i.report(u,`unknown transform ${O(l)}. ${p}`,typeof t=="string"?"v\
alue":"key"),[]}if(a){let[p]=a,d=Z.has(p)?`To chain them, write a list: [${l}, ${p}].`:`Indent ${O(p)} ${p in f.params.properties?`under ${O(l)}`:"as a key of the test"}.`;return i.report([...e,p],`a \
step holds one transform, but ${O(p)} follows ${O(l)}. ${d}`,"key"),[]}return l==="one-of"?oh(s,u,c):rh(s,[...e,l],f,c??{},n)}function rh(s,e,t,n,i){let{source:r}=s,{name:o}=t,a=K(n)?Object.keys(n):[];
if(!$e(r,e,er(t.params),n))return[];let l=Object.entries(n).map(([u,f])=>{let p=t.params.properties[u];return(Cs(p)&&K(f)?s.expand({...f,link:i,parameter:u},[...e,u],Ls(p)):Zi(p,f)?f:[f]).map(g=>[u,g])}),
c=nl(r,e,l).map(u=>({name:o,params:Object.fromEntries(u)}));for(let u of new Set(c.map(f=>t.objection?.(f.params,a))))u&&r.report(e,u);return sr(r,s.folder,e,n,c),c.map(nr)}function oh(s,e,t){if(!Array.
isArray(t)||t.length===0)return s.source.report(e,'"one-of" takes a list of transforms. For example, { one-of: [flip, grayscale] }'),[];let n=(r,o)=>(s.source.report(o,'a range cannot stand inside "on\
e-of". Give a list of values to choose from.'),[]),i=[];for(let[r,o]of t.entries())if(i.push(...tl({...s,expand:n},[...e,r],o)),i.length>yt)return s.source.report(e,As(i.length)),[];return i.length>0?
[{name:"one-of",params:{choices:i}}]:[]}function K(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function nl(s,e,t){let n=t.reduce((i,{length:r})=>i*r,1);return n>yt?(s.report(e,As(n)),[]):
n===0?[]:t.reduce((i,r)=>i.flatMap(o=>r.map(a=>[...o,a])),[[]])}function As(s){return`this makes ${De(s,"case")}, past the limit of ${De(yt,"case")}. Sweep fewer values.`}var gi=.02,il=B({tolerance:j("How far a figure may fall below the baseline's.",{default:gi}),compatible:N(W({if:{type:"number"},then:{type:"number",minimum:0,maximum:1,examples:[.99]},else:{enum:["exa\
ct",!1]},description:"What stored hashes must survive: `exact`, the share of fixtures that must still match their old hash, or `false`. By default 0.99 for models and embeddings, and `exact` for the r\
est."})),against:N(W({type:"object",additionalProperties:{type:"string"},description:"Compares hashers of this spec with each other: each key is judged against the hasher that it names.",examples:[{v2:"\
v1"}]}))},{description:"How a run is compared with its baseline.",examples:[{tolerance:gi}]});function rl(s,e,t){let n=e,i=K(n?.against)?Object.entries(n.against):[];for(let[r,o]of i){let a=["regressi\
on","against",r];Tt(s,a,r,t,"key"),Tt(s,a,o,t),r===o&&s.report(a,`${O(r)} is compared with itself. Name another hasher.`)}return{tolerance:gi,...n,line:s.lineOf(["regression"])}}var ah=1200,lh=B({"min-similarity":N(j("Every edited copy is at least this similar to its original.")),"mean-similarity":N(j("The mean over the fixtures is at least this.")),"match-rate":N(j("At least\
 this share of the edited copies reach the hasher's threshold.")),"max-similarity":N(j("No edited copy is more similar than this: for edits that must change the hash.")),"holds-to":N(Be({description:"\
With a range: copies keep matching up to this value. `match-rate` is then the share that must.",examples:[5]}))},{minProperties:1,description:"Limits for each case of the test. Without them it is meas\
ured but not gated.",examples:[{"min-similarity":.85}]}),ol={threshold:N(j("The similarity at or above which two images match.",{examples:[.85]})),version:N(W({type:["string","number"],description:"Th\
is model's name in reports."}))};function ch(s,e,t={}){let n=B({name:N(W({type:["string","number"],description:"Shown in reports."})),transform:N(W({...e,description:"A transform, or a list of them ap\
plied in turn. A list of values for a parameter makes one case each.",examples:[{jpeg:{quality:60}}]})),preset:N(U({description:"A ready-made list of tests, in place of `transform`.",examples:["everyd\
ay"],...t})),hashers:N(Fe),expect:N(lh)},{oneOf:[{required:["transform"]},{required:["preset"]}],examples:[{transform:"grayscale"}]});return B({fixtures:z(U({minLength:1}),{description:'A folder, a fi\
le, a glob, or a list of them; "!" excludes.',examples:["photos"]}),decode:Oi(vi,{default:"viewer",description:"`viewer`: what a browser shows. `stored`: the file's own samples, as Pillow reads them."}),
"max-size":N(je({minimum:1,description:"Shrinks larger images to this many pixels on their longer side, before anything else.",examples:[1024]})),seed:je({default:0,description:"Seeds the random trans\
forms."}),private:N(Ni({description:"Keeps pictures, file names and the hashes of single images out of all output."})),setup:N(z(U({minLength:1}),{minItems:0,description:"Shell lines that build or ins\
tall the hashers. Each side of a comparison runs them in its own tree.",examples:[["npm ci"]]})),"setup-timeout":Be({exclusiveMinimum:0,maximum:86400,default:ah,description:"Seconds that one side's `s\
etup` may take."}),snapshot:N(U({minLength:1,description:"A baseline to commit, which `hashproof run --update` writes.",examples:["hashproof.lock"]})),hashers:W({type:"object",additionalProperties:s,minProperties:1,
description:"The hashers under test, by name.",examples:[{pdq:{type:"pdq"}}]}),tests:he(n,{default:[],description:"The edits to try.",examples:[[{transform:"grayscale"}]]}),pairs:N(Hi),regression:N(il),
distinct:W({...Fi,type:["object","boolean"],default:{},description:"The check that different fixtures do not match. `false` measures without gating.",examples:[{"max-false-match-rate":.01}]})},{title:"\
hashproof spec",examples:[{fixtures:"photos",hashers:{pdq:{type:"pdq"}}}]})}var yi=ch(Os(),Os());function uh({type:s,options:e}){return{...e,properties:{type:qi(s),...e.properties,...ol},required:["type",...e.required??[]]}}function al(s,e,t,n){let i=["hashers",t],r=[...kt.keys()];if(!K(n)||typeof n.
type!="string"){let g=[n,t].find(h=>kt.has(h))??"pdq";s.report(i,`hasher ${O(t)} needs a "type", one of ${r.join(", ")}. For example, { type: ${g} }`,"key");return}let o=kt.get(n.type);if(!o){s.report(
[...i,"type"],`unknown hasher type ${O(n.type)}. ${F(n.type,r)}`);return}if(Array.isArray(n.command)&&(n.command=n.command.map((g,h)=>hh(g,s.typedAt([...i,"command",h])))),typeof n.threshold=="number"&&
n.threshold>1&&n.threshold<50){let{threshold:g}=n,h=`1 - ${g}/256 is ${1-g/256}`;s.report([...i,"threshold"],`"threshold" is a similarity from 0 to 1, not a distance. Write 1 - distance/bits: for 256 \
bits, ${h}.`);return}if(!$e(s,i,uh(o),n))return;let{type:a,threshold:l,version:c,...u}=n,f={name:t,type:a,options:u,folder:e},p=[...o.check?.(u)??[],...s.checksFiles?ph(f):[]];for(let{key:g,message:h}of p)
s.report([...i,...g],h);let d=l??o.defaultThreshold(u);if(d===void 0){s.report(i,`hasher ${O(t)} needs a "threshold", because it has no default. For example, threshold: 0.9`,"key");return}return{...f,
...l===void 0&&o.kindUnknown?{bitsOnly:!0}:{},threshold:d,...c===void 0?{}:{version:s.typedAt([...i,"version"])}}}function ph(s){return Ci(s).flatMap(({key:e,path:t,pattern:n})=>{if(n&&Li(s.folder,t).
length>0)return[];let i=/^https?:/.test(t)?"A download is written { url, sha256 }.":void 0,r=te(ve(s.folder,t),t,i);return r?[{key:e,message:r}]:[]})}function hh(s,e){return fh(s,{file:null})?"{file}":
e??s}import{posix as Oh}from"node:path";import{existsSync as ll}from"node:fs";import{readdir as dh,stat as mh}from"node:fs/promises";import{basename as gh,join as yh,relative as bh,resolve as Sh,sep as wh}from"node:path";var cl=/\.(jpe?g|jpe|jfif|a?png|webp|avifs?|gif|tiff?|svg|hei[cf]|bmp|jxl|jp2|ico|psd|p[bgpn]m|tga|dng)$/i,vh=/^(readme|licen[cs]e|copying|notice|thumbs\.db$|desktop\.ini$)|\.(txt|md|[ct]sv|json|ya?ml|xmp|xml)$/i;
async function fl(s,e,t){let n=new Set,i=new Set,r=new Set;for(let[c,u]of[t].flat().entries()){let{files:f,hidden:p=[],named:d}=await kh(e,u.replace(/^!/,"")),g=h=>d||cl.test(h);for(let h of f)(u.startsWith(
"!")?i:g(h)?n:r).add(h);for(let h of p)(u.startsWith("!")?i:r).add(h);if(!u.startsWith("!")&&!f.some(g)){let h=Array.isArray(t)?["fixtures",c]:["fixtures"];s.report(h,`found no image at ${O(u)}. Name \
a folder, file or glob, relative to the spec.`)}}s.throwIfReported();let o=c=>[...c].filter(u=>!i.has(u)).map(u=>({file:u,path:vt(e,u)})).sort((u,f)=>u.path<f.path?-1:1),a=o(n);a.length===0&&s.report(
["fixtures"],'every image is excluded. Add a folder, or drop a "!" entry.'),s.throwIfReported();let l=o(r).filter(({file:c})=>!n.has(c)&&!vh.test(gh(c)));return{fixtures:a,passedOver:l.map(({path:c})=>c)}}
async function kh(s,e){let t=se(s,e),n=await mh(t).catch(()=>{});if(n?.isFile())return{files:[t],named:!0};let[i,r]=n?[t,"**"]:Th(s,e.replaceAll("\\","/")),o=await ki(r,{cwd:i,absolute:!0,caseSensitiveMatch:!1}),
{broken:a=[],hidden:l=[]}=n?await Ah(t):{};return{files:[...o.map(c=>Sh(c)),...a],hidden:l,named:!1}}function Th(s,e){let n=[...e.matchAll(/\//g)].map(({index:i})=>e.slice(0,i+1)).findLast(i=>ll(se(s,
i)))??"";return[se(s,n),e.slice(n.length)]}async function Ah(s){let e=await dh(s,{recursive:!0,withFileTypes:!0}),t=r=>cl.test(r.name)&&!r.name.startsWith("._")&&!r.isDirectory(),n=r=>e.filter(r).map(
({parentPath:o,name:a})=>yh(o,a)),i=r=>bh(s,r).split(wh).some(o=>o.startsWith("."));return{broken:n(r=>r.isSymbolicLink()).filter(r=>!i(r)&&!ll(r)),hidden:n(t).filter(i)}}function ul({paths:s,expect:e,hashers:t}){let n=s.map(i=>Oh.join(i.normalize().replaceAll("\\","/"),".")).sort();return{digest:Ti(JSON.stringify([e,n])).slice(0,12),hashers:t}}async function pl(s,e,t){
let n=(g,h)=>fl({...s,report:([,...m],y)=>s.report([...g,...m],y)},e,h),{fixtures:i,passedOver:r}=await n(["fixtures"],t.fixtures),o=t.extra===void 0?void 0:await n(["distinct","extra"],t.extra),a=Nh(
i),l=new Map(a.map(({file:g},h)=>[g,h])),c=g=>l.get(g.file)??l.set(g.file,a.push(g)-1).get(g.file);for(let g of o?.fixtures??[])c({...g,role:"extra"});let u=new Map(a.map(({file:g},h)=>[g.normalize(),
h])),f=g=>l.get(g)??u.get(g.normalize()),p=[];for(let[g,h]of(t.same??[]).entries()){let m=["distinct","same",g],y=(await n(m,h)).fixtures.flatMap(({file:b})=>f(b)??[]);y.length<2&&s.report(m,"this gro\
up has fewer than two of the run's images. List a group's files together, as [a.jpg, b.jpg]."),p.push(y)}let d=t.pairs.map(({paths:g,complain:h,...m})=>{let[y,b]=g.map(k=>{let w=se(e,k),T=f(w)===void 0&&
te(w,k);return T&&h(T),f(w)??c({file:w,path:vt(e,w),role:"listed"})});return y===b&&h("this pairs a file with itself. Name two files."),{a:y,b,...m}});return s.throwIfReported(),p.push(...d.filter(({expect:g})=>g===
"match").map(({a:g,b:h})=>[g,h])),{fixtures:i,passedOver:[...new Set([...r,...o?.passedOver??[]])],images:a,relations:{same:p,pairs:d}}}function Nh(s){let e=s.map(({path:n})=>n.split("/").slice(0,-1)),
t=0;for(;e.length>0&&e.every(n=>t<n.length&&n[t]===e[0][t]);)t++;return s.map((n,i)=>({...n,category:e[i][t]}))}var C=wt(hi(),1);var bi=class extends _e{problems;constructor(e){let t=e.toSorted((i,r)=>i.line-r.line||i.column-r.column),n=new Map(t.map(i=>[Ai(`${i.file}:${i.line}:${i.column}: ${i.message}`),i]));super([...n.keys()].
join(`
`)),this.problems=[...n.values()]}},qh={DUPLICATE_KEY:"Remove or rename one of the two.",TAB_AS_INDENT:"Indent with spaces.",TAG_RESOLVE_FAILED:'Put text that starts with "!" in quotes.',BAD_DQ_ESCAPE:"\
Write paths with forward slashes, or in single quotes.",MULTIPLE_DOCS:'Remove the "---" line.'};function Eh(s){return s.replace(/\r(?!\n)/g,`
`).replace(/(?<=^|[:,{[-])[ \u00a0]+/gm,e=>" ".repeat(e.length))}function xe(s,e){let t=new C.LineCounter,n=(0,C.parseDocument)(Eh(s),{lineCounter:t,merge:!0,prettyErrors:!1,stringKeys:!0}),i=[],r=(c,u)=>{
let{line:f,col:p}=t.linePos(c);i.push({file:e,line:Math.max(1,f),column:Math.max(1,p),message:u})},o=()=>{if(i.length>0)throw new bi(i)},[a]=[...n.errors,...n.warnings].sort((c,u)=>c.pos[0]-u.pos[0]);
if(a){let u=(/^```/m.test(s)?"Remove the lines that start with ```.":void 0)??qh[a.code]??"Check the indentation, brackets and quotes here.";r(a.pos[0],`not valid YAML: ${a.message.split(/[;\n]/)[0]}.\
 ${u}`)}(0,C.visit)(n,{Alias(c,u){u.resolve(n)||r(u.range[0],'no such anchor. Put text that starts with "*" in quotes.')}}),o();let l;try{l=JSON.parse(JSON.stringify(n.toJS({maxAliasCount:Ph})??null))}catch(c){
r(0,`its aliases cannot be expanded (${wi(c).split(`
`)[0]}). Write the values out.`)}return o(),{value:l,checksFiles:!0,lineOf:c=>t.linePos(hl(n,c,"key")).line,typedAt(c){let{node:u,found:f}=dl(n,c);return f&&(0,C.isScalar)(u)?u.source:void 0},report:(c,u,f="\
value")=>r(hl(n,c,f),u),throwIfReported:o}}var Ph=1e4;function hl(s,e,t){let{key:n,node:i,found:r}=dl(s,e),o=!(0,C.isNode)(i)||i.range[0]===i.range[1],a=t==="key"||!r||o?n??i:i;return(0,C.isNode)(a)?a.
range[0]:0}function dl(s,e){let t=r=>(0,C.isAlias)(r)?r.resolve(s):r,n=(r,o)=>{if((0,C.isSeq)(r))return Number(o)in r.items?{node:t(r.items[Number(o)]),found:!0}:void 0;if(!(0,C.isMap)(r))return;let a=r.
items.find(({key:c})=>(0,C.isScalar)(c)&&c.source===String(o));if(a)return{key:a.key,node:t(a.value),found:!0};let l=t(r.items.find(({key:c})=>(0,C.isScalar)(c)&&c.source==="<<")?.value);return((0,C.isSeq)(
l)?l.items:[l]).map(c=>n(t(c),o)).find(Boolean)},i={node:s.contents,found:!0};for(let r of e){let o=n(i.node,r);if(!o)return{...i,found:!1};i=o}return i}function ml(s,e,t,n,i){let r=ke(s,[...t,"hashers"],n.hashers,i),o=n.name===void 0?void 0:s.typedAt([...t,"name"])??String(n.name),a={values:n.expect??{},lineOf:d=>s.lineOf([...t,"expect",d])},l=a.values["\
holds-to"],c=d=>{typeof l=="number"&&s.report([...t,"expect","holds-to"],`"holds-to" ${d}`)};if(typeof n.preset=="string")return c("needs a test with one range, and a preset is many tests. Write that \
test out."),Lh(s,e,t,n.preset,o,a).map(d=>({...d,hashers:r}));if(!("transform"in n))return[];let u=bt(s,e,[...t,"transform"],n.transform,l),{range:f,chains:p}=u;return f&&!qs(f,l??f.from)?c(`must lie \
in the range, from ${f.from} to ${f.to}. Change it, or widen the range.`):!f&&p.length>0&&c("needs a parameter that is a range. For example, { rotate: { degrees: { from: 0, to: 45 } } }"),gl(u,o,a).map(
d=>({...d,hashers:r}))}function Lh(s,e,t,n,i,r){let o=xi(n);if(!o)return s.report([...t,"preset"],_i(n)),[];let a=xe(o,`preset ${n}`),l=a.value.tests.flatMap((c,u)=>{let f={...c.expect,...r.values},p=bt(
a,e,["tests",u,"transform"],c.transform,f["holds-to"]);return gl(p,[i,c.name].filter(Boolean).join(": ")||n,{...r,values:f})});return a.throwIfReported(),l.map(c=>({...c,preset:n}))}function gl({chains:s,
range:e},t,{values:n,lineOf:i}){let{"holds-to":r,"match-rate":o}=n,a=Pi.flatMap(p=>{let d=p==="match-rate"&&r!==void 0?void 0:n[p];return d===void 0?[]:[{expect:p,limit:d,line:i(p)}]}),l=s.map(p=>({id:Ii(
p),...t===void 0?{}:{test:t},steps:p,limits:a}));if(!e)return l;let{link:c,parameter:u}=e,f=new Map;for(let p of l){let{name:d,params:g}=p.steps[c],h=Z.get(d).units?.[u],m={id:Mi(p.steps,c,u),parameter:u,
value:g[u],...h?{unit:h}:{},...r===void 0?{}:{holdsTo:{limit:r,line:i("holds-to")}},...r===void 0||o===void 0?{}:{matchRate:o}},y=f.get(m.id)??[];y.some(({id:b})=>b===p.id)||f.set(m.id,[...y,{...p,curve:m}])}
return[...f.values()].flat()}var xh=1<<20;async function Qg(s,e){return Dh(await _h(s),s,e)}async function _h(s){let e=await Ih(s).catch(()=>{});if(!e||e.isDirectory())throw new _e(`There is no spec file at ${O(s)}. \`hashproof in\
it\` writes one.`);if(e.size>xh)throw new _e(`${O(s)} is past a spec's limit of 1 MiB.`);return new TextDecoder().decode(await Ch(s))}function Xg(s){try{return s.includes("private")&&!!xe(s,"").value.
private}catch{return!1}}function Dh(s,e,{checkFiles:t}={}){let n=xe(s,e),i=Mh($h(e)),r=K(n.value)?n.value:{};n.checksFiles=t??r.setup===void 0,Array.isArray(r.setup)&&(r.setup=r.setup.map((T,A)=>typeof T==
"boolean"?n.typedAt(["setup",A]):T)),$e(n,[],jh(n.value),n.value);let o=K(r.hashers)?r.hashers:{},a=Object.entries(o).flatMap(([T,A])=>al(n,i,T,A)??[]),l=[];for(let[T,A]of(Array.isArray(r.tests)?r.tests:
[]).entries())if(K(A)&&l.push(...ml(n,i,["tests",T],A,Object.keys(o))),l.length>yt){n.report(["tests",T],As(l.length));break}let c=rl(n,r.regression,Object.keys(o));n.throwIfReported();let u=n.value,{
decode:f,seed:p,distinct:d,fixtures:g,pairs:h,setup:m,snapshot:y}=u,b=Object.keys(o),k=Ri(n,d,b),w={...typeof d=="object"&&d,fixtures:g,pairs:Wi(n,i,h,b)};return n.throwIfReported(),{file:e,folder:i,decode:f,
maxSize:u["max-size"],seed:p,private:u.private,setup:m===void 0?void 0:{lines:[m].flat(),seconds:u["setup-timeout"]},snapshot:y===void 0?void 0:{file:y,line:n.lineOf(["snapshot"])},hashers:a,cases:l,distinct:k,
pairs:w.pairs.map(ul),regression:c,findFixtures:T=>pl(T===void 0?n:{...n,report(){},throwIfReported(){}},T??i,w)}}function jh(s){let e=Object.entries(yi.properties).map(([t,n])=>{let{default:i,examples:r}=n;
return[t,K(s)&&t in s?n:{default:i,examples:r}]});return{...yi,properties:Object.fromEntries(e)}}function zg(s){let e=xe(s,"transform"),[t,...n]=bt(e,process.cwd(),[],e.value).chains;return n.length>0&&
e.report([],"a sweep or a range makes several images. Give each parameter one value."),e.throwIfReported(),t}export{hi as a,ah as b,ph as c,cl as d,bi as e,Qg as f,_h as g,Xg as h,Dh as i,zg as j};
