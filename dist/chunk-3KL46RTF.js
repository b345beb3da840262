import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as ze}from"./chunk-VOE6FGZK.js";import{a as v,b as i,d as c,g as z,h as ee,i as Z,j as oe,k as w,l as j,m as qe,n as We,o as Be}from"./chunk-QUIQXEQG.js";import{a as nt,b as ot}from"./chunk-EOWDN356.js";var kt=ot((De,Fe)=>{(function($,F){typeof define=="function"&&define.amd?define([],F):typeof Fe=="object"&&typeof De<"u"?Fe.exports=F():$.Papa=F()})(De,function $(){"use strict";var F=(function(){return typeof self<
"u"?self:typeof window<"u"?window:typeof F<"u"?F:{}})();function Ge(){var t=F.URL||F.webkitURL||null,e=$.toString();return d.BLOB_URL||(d.BLOB_URL=t.createObjectURL(new Blob(["var global = (function()\
 { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=\
true; ","(",e,")();"],{type:"text/javascript"})))}var he=!F.document&&!!F.postMessage,we=F.IS_PAPA_WORKER||!1,ve={},et=0,d={};d.parse=tt,d.unparse=rt,d.RECORD_SEP="",d.UNIT_SEP="",d.BYTE_ORDER_MARK=
"\uFEFF",d.BAD_DELIMITERS=["\r",`
`,'"',d.BYTE_ORDER_MARK],d.WORKERS_SUPPORTED=!he&&!!F.Worker,d.NODE_STREAM_INPUT=1,d.LocalChunkSize=1024*1024*10,d.RemoteChunkSize=1024*1024*5,d.DefaultDelimiter=",",d.Parser=ke,d.ParserHandle=Ne,d.NetworkStreamer=
de,d.FileStreamer=fe,d.StringStreamer=pe,d.ReadableStreamStreamer=ce,typeof PAPA_BROWSER_CONTEXT>"u"&&(d.DuplexStreamStreamer=me),we&&(F.onmessage=at);function Pe(t){return t.charCodeAt(0)===65279?t.slice(
1):t}function tt(t,e){e=e||{};var r=e.dynamicTyping||!1;if(R(r)&&(e.dynamicTypingFunction=r,r={}),e.dynamicTyping=r,e.transform=R(e.transform)?e.transform:!1,e.downloadTimeout!==void 0){var s=parseInt(
e.downloadTimeout);if(isNaN(s))throw new Error("Config downloadTimeout value ("+e.downloadTimeout+") not parsable by parseInt(val).");e.downloadTimeout=s}if(e.worker&&d.WORKERS_SUPPORTED){var o=it();o.
userStep=e.step,o.userChunk=e.chunk,o.userComplete=e.complete,o.userError=e.error,e.step=R(e.step),e.chunk=R(e.chunk),e.complete=R(e.complete),e.error=R(e.error),delete e.worker,o.postMessage({input:t,
config:e,workerId:o.id});return}var f=null;return t===d.NODE_STREAM_INPUT&&typeof PAPA_BROWSER_CONTEXT>"u"?(f=new me(e),f.getStream()):(typeof t=="string"?(t=Pe(t),e.download?f=new de(e):f=new pe(e)):
t.readable===!0&&R(t.read)&&R(t.on)?f=new ce(e):(F.File&&t instanceof File||t instanceof Object)&&(f=new fe(e)),f.stream(t))}function rt(t,e){var r=!1,s=!0,o=",",f=`\r
`,b='"',l=b+b,S=!1,P=null,A=!1;U();var u=new RegExp(ye(b),"g");if(typeof t=="string"&&(t=JSON.parse(t)),Array.isArray(t))if(t.length){if(Array.isArray(t[0]))return h(null,t,S);if(typeof t[0]=="object")
return h(P||Object.keys(t[0]),t,S)}else return h(P,t,S);else if(typeof t=="object")return typeof t.data=="string"&&(t.data=JSON.parse(t.data)),Array.isArray(t.data)&&(t.fields||(t.fields=t.meta&&t.meta.
fields||P),t.fields||(t.fields=Array.isArray(t.data[0])?t.fields:typeof t.data[0]=="object"?Object.keys(t.data[0]):[]),!Array.isArray(t.data[0])&&typeof t.data[0]!="object"&&(t.data=[t.data])),h(t.fields||
[],t.data||[],S);throw new Error("Unable to serialize unrecognized input");function U(){if(typeof e=="object"){if(typeof e.delimiter=="string"&&!d.BAD_DELIMITERS.filter(function(g){return e.delimiter.
indexOf(g)!==-1}).length&&(o=e.delimiter),(typeof e.quotes=="boolean"||typeof e.quotes=="function"||Array.isArray(e.quotes))&&(r=e.quotes),(typeof e.skipEmptyLines=="boolean"||typeof e.skipEmptyLines==
"string")&&(S=e.skipEmptyLines),typeof e.newline=="string"&&(f=e.newline),typeof e.quoteChar=="string"&&(b=e.quoteChar,l=b+b),typeof e.header=="boolean"&&(s=e.header),Array.isArray(e.columns)){if(e.columns.
length===0)throw new Error("Option columns is empty");P=e.columns}e.escapeChar!==void 0&&(l=e.escapeChar+b),e.escapeFormulae instanceof RegExp?A=e.escapeFormulae:typeof e.escapeFormulae=="boolean"&&e.
escapeFormulae&&(A=/^[=+\-@\t\r].*$/)}}function h(g,O,E){var _="";typeof g=="string"&&(g=JSON.parse(g)),typeof O=="string"&&(O=JSON.parse(O));var I=Array.isArray(g)&&g.length>0,q=!Array.isArray(O[0]);
if(I&&s){for(var X=0;X<g.length;X++)X>0&&(_+=o),_+=y(g[X],X);O.length>0&&(_+=f)}for(var x=0;x<O.length;x++){var te=I?g.length:O[x].length,Q=!1,p=I?Object.keys(O[x]).length===0:O[x].length===0;if(E&&!I&&
(Q=E==="greedy"?O[x].join("").trim()==="":O[x].length===1&&(O[x][0]===null||O[x][0]===void 0||O[x][0].length===0)),E==="greedy"&&I){for(var a=[],T=0;T<te;T++){var D=q?g[T]:T;a.push(O[x][D])}Q=a.join("").
trim()===""}if(!Q){for(var n=0;n<te;n++){n>0&&!p&&(_+=o);var C=I&&q?g[n]:n;_+=y(O[x][C],n)}x<O.length-1&&(!E||te>0&&!p)&&(_+=f)}}return _}function y(g,O){if(typeof g>"u"||g===null)return"";if(g.constructor===
Date)return isNaN(g.getTime())?"":g.toISOString();var E=!1,_=g.toString();A&&typeof g!="number"&&typeof g!="bigint"&&typeof g!="boolean"&&A.test(_)&&(_="'"+_,g=_,E=!0);var I=_.replace(u,l);return E=E||
r===!0||typeof r=="function"&&r(g,O)||Array.isArray(r)&&r[O]||ne(I,d.BAD_DELIMITERS)||I.indexOf(o)>-1||_.indexOf(b)>-1||I.charAt(0)===" "||I.charAt(I.length-1)===" ",E?b+I+b:I}function ne(g,O){for(var E=0;E<
O.length;E++)if(g.indexOf(O[E])>-1)return!0;return!1}}function J(t){this._handle=null,this._finished=!1,this._completed=!1,this._halted=!1,this._input=null,this._baseIndex=0,this._partialLine="",this.
_rowCount=0,this._start=0,this._nextChunk=null,this.isFirstChunk=!0,this._completeResults={data:[],errors:[],meta:{}},e.call(this,t),this.parseChunk=function(r,s){let o=parseInt(this._config.skipFirstNLines)||
0;if(this.isFirstChunk&&o>0){let A=this._config.newline;if(!A){let U=this._config.quoteChar||'"';A=this._handle.guessLineEndings(r,U)}r=[...r.split(A).slice(o)].join(A)}if(this.isFirstChunk&&R(this._config.
beforeFirstChunk)){var f=this._config.beforeFirstChunk(r);f!==void 0&&(r=f)}this.isFirstChunk=!1,this._halted=!1;var b=this._partialLine+r;this._partialLine="";var l=this._handle.parse(b,this._baseIndex,
!this._finished);if(this._handle.paused()||this._handle.aborted()){this._halted=!0;return}var S=l.meta.cursor;this._finished||(this._partialLine=b.substring(S-this._baseIndex),this._baseIndex=S),l&&l.
data&&(this._rowCount+=l.data.length);var P=this._finished||this._config.preview&&this._rowCount>=this._config.preview;if(we)F.postMessage({results:l,workerId:d.WORKER_ID,finished:P});else if(R(this._config.
chunk)&&!s){if(this._config.chunk(l,this._handle),this._handle.paused()||this._handle.aborted()){this._halted=!0;return}l=void 0,this._completeResults=void 0}return!this._config.step&&!this._config.chunk&&
(this._completeResults.data=this._completeResults.data.concat(l.data),this._completeResults.errors=this._completeResults.errors.concat(l.errors),this._completeResults.meta=l.meta),!this._completed&&P&&
R(this._config.complete)&&(!l||!l.meta.aborted)&&(this._config.complete(this._completeResults,this._input),this._completed=!0),!P&&(!l||!l.meta.paused)&&this._nextChunk(),l},this._sendError=function(r){
R(this._config.error)?this._config.error(r):we&&this._config.error&&F.postMessage({workerId:d.WORKER_ID,error:r,finished:!1})};function e(r){var s=Oe(r);s.chunkSize=parseInt(s.chunkSize),!r.step&&!r.chunk&&
(s.chunkSize=null),this._handle=new Ne(s),this._handle.streamer=this,this._config=s}}function de(t){t=t||{},t.chunkSize||(t.chunkSize=d.RemoteChunkSize),J.call(this,t);var e;he?this._nextChunk=function(){
this._readChunk(),this._chunkLoaded()}:this._nextChunk=function(){this._readChunk()},this.stream=function(s){this._input=s,this._nextChunk()},this._readChunk=function(){if(this._finished){this._chunkLoaded();
return}if(e=new XMLHttpRequest,this._config.withCredentials&&(e.withCredentials=this._config.withCredentials),he||(e.onload=H(this._chunkLoaded,this),e.onerror=H(this._chunkError,this)),e.ontimeout=H(
this._chunkTimeout,this),e.open(this._config.downloadRequestBody?"POST":"GET",this._input,!he),this._config.downloadTimeout&&!he&&(e.timeout=this._config.downloadTimeout),this._config.downloadRequestHeaders){
var s=this._config.downloadRequestHeaders;for(var o in s)e.setRequestHeader(o,s[o])}if(this._config.chunkSize){var f=this._start+this._config.chunkSize-1;e.setRequestHeader("Range","bytes="+this._start+
"-"+f)}try{e.send(this._config.downloadRequestBody)}catch(b){this._chunkError(b.message)}he&&e.status===0&&this._chunkError()},this._chunkLoaded=function(){if(e.readyState===4){if(e.status<200||e.status>=
400){this._chunkError();return}this._start+=this._config.chunkSize?this._config.chunkSize:e.responseText.length,this._finished=!this._config.chunkSize||this._start>=r(e),this.parseChunk(e.responseText)}},
this._chunkError=function(s){var o=e.statusText||s;this._sendError(new Error(o))},this._chunkTimeout=function(){this._chunkError("Request timed out after "+this._config.downloadTimeout+"ms")};function r(s){
var o=s.getResponseHeader("Content-Range");return o===null?-1:parseInt(o.substring(o.lastIndexOf("/")+1))}}de.prototype=Object.create(J.prototype),de.prototype.constructor=de;function fe(t){t=t||{},t.
chunkSize||(t.chunkSize=d.LocalChunkSize),J.call(this,t);var e,r,s=typeof FileReader<"u";this.stream=function(o){this._input=o,r=o.slice||o.webkitSlice||o.mozSlice,s?(e=new FileReader,e.onload=H(this.
_chunkLoaded,this),e.onerror=H(this._chunkError,this)):e=new FileReaderSync,this._nextChunk()},this._nextChunk=function(){!this._finished&&(!this._config.preview||this._rowCount<this._config.preview)&&
this._readChunk()},this._readChunk=function(){var o=this._input;if(this._config.chunkSize){var f=Math.min(this._start+this._config.chunkSize,this._input.size);o=r.call(o,this._start,f)}var b=e.readAsText(
o,this._config.encoding);s||this._chunkLoaded({target:{result:b}})},this._chunkLoaded=function(o){this._start+=this._config.chunkSize,this._finished=!this._config.chunkSize||this._start>=this._input.size,
this.parseChunk(o.target.result)},this._chunkError=function(){this._sendError(e.error)}}fe.prototype=Object.create(J.prototype),fe.prototype.constructor=fe;function pe(t){t=t||{},J.call(this,t);var e;
this.stream=function(r){return e=r,this._nextChunk()},this._nextChunk=function(){if(!this._finished){var r=this._config.chunkSize,s;return r?(s=e.substring(0,r),e=e.substring(r)):(s=e,e=""),this._finished=
!e,this.parseChunk(s)}}}pe.prototype=Object.create(pe.prototype),pe.prototype.constructor=pe;function ce(t){t=t||{},J.call(this,t);var e=[],r=!0,s=!1;this.pause=function(){J.prototype.pause.apply(this,
arguments),this._input.pause()},this.resume=function(){J.prototype.resume.apply(this,arguments),this._input.resume()},this.stream=function(o){this._input=o,this._input.on("data",this._streamData),this.
_input.on("end",this._streamEnd),this._input.on("error",this._streamError)},this._checkIsFinished=function(){s&&e.length===1&&(this._finished=!0)},this._nextChunk=function(){this._checkIsFinished(),e.
length?this.parseChunk(e.shift()):r=!0},this._streamData=H(function(o){try{e.push(typeof o=="string"?o:o.toString(this._config.encoding)),r&&(r=!1,this._checkIsFinished(),this.parseChunk(e.shift()))}catch(f){
this._streamError(f)}},this),this._streamError=H(function(o){this._streamCleanUp(),this._sendError(o)},this),this._streamEnd=H(function(){this._streamCleanUp(),s=!0,this._streamData("")},this),this._streamCleanUp=
H(function(){this._input.removeListener("data",this._streamData),this._input.removeListener("end",this._streamEnd),this._input.removeListener("error",this._streamError)},this)}ce.prototype=Object.create(
J.prototype),ce.prototype.constructor=ce;function me(t){var e=nt("stream").Duplex,r=Oe(t),s=!0,o=!1,f=[],b=null;this._onCsvData=function(l){var S=l.data;!b.push(S)&&!this._handle.paused()&&this._handle.
pause()},this._onCsvComplete=function(){b.push(null)},r.step=H(this._onCsvData,this),r.complete=H(this._onCsvComplete,this),J.call(this,r),this._nextChunk=function(){o&&f.length===1&&(this._finished=!0),
f.length?f.shift()():s=!0},this._addToParseQueue=function(l,S){f.push(H(function(){if(this.parseChunk(typeof l=="string"?l:l.toString(r.encoding)),R(S))return S()},this)),s&&(s=!1,this._nextChunk())},
this._onRead=function(){this._handle.paused()&&this._handle.resume()},this._onWrite=function(l,S,P){this._addToParseQueue(l,P)},this._onWriteComplete=function(){o=!0,this._addToParseQueue("")},this.getStream=
function(){return b},b=new e({readableObjectMode:!0,decodeStrings:!1,read:H(this._onRead,this),write:H(this._onWrite,this)}),b.once("finish",H(this._onWriteComplete,this))}typeof PAPA_BROWSER_CONTEXT>
"u"&&(me.prototype=Object.create(J.prototype),me.prototype.constructor=me);function Ne(t){var e=Math.pow(2,53),r=-e,s=/^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/,o=/^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/,
f=this,b=0,l=0,S,P,A=!1,u=!1,U,h=[],y={data:[],errors:[],meta:{}};if(R(t.step)){var ne=t.step;t.step=function(p){if(y=p,_())E();else{if(E(),y.data.length===0)return;b+=p.data.length,t.preview&&b>t.preview?
P.abort():(y.data=y.data[0],ne(y,f))}}}this.parse=function(p,a,T){var D=t.quoteChar||'"';if(t.newline||(t.newline=this.guessLineEndings(p,D)),U=!1,t.delimiter)R(t.delimiter)&&(t.delimiter=t.delimiter(
p),y.meta.delimiter=t.delimiter);else{var n=te(p,t.newline,t.skipEmptyLines,t.comments,t.delimitersToGuess);n.successful?t.delimiter=n.bestDelimiter:(U=!0,t.delimiter=d.DefaultDelimiter),y.meta.delimiter=
t.delimiter}var C=Oe(t);return C.header=_(),t.preview&&t.header&&C.preview++,S=p,P=new ke(C),y=P.parse(S,a,T),E(),A?{meta:{paused:!0}}:y||{meta:{paused:!1}}},this.paused=function(){return A},this.pause=
function(){A=!0,P.abort(),S=R(t.chunk)?"":S.substring(P.getCharIndex())},this.resume=function(){f.streamer._halted?(A=!1,f.streamer.parseChunk(S,!0)):setTimeout(f.resume,3)},this.aborted=function(){return u},
this.abort=function(){u=!0,P.abort(),y.meta.aborted=!0,R(t.complete)&&t.complete(y),S=""},this.guessLineEndings=function(p,a){p=p.substring(0,1024*1024);var T=new RegExp(ye(a)+"([^]*?)"+ye(a),"gm");p=
p.replace(T,"");var D=p.split("\r"),n=p.split(`
`),C=n.length>1&&n[0].length<D[0].length;if(D.length===1||C)return`
`;for(var M=0,N=0;N<D.length;N++)D[N][0]===`
`&&M++;return M>=D.length/2?`\r
`:"\r"};function g(p){return t.skipEmptyLines==="greedy"?p.join("").trim()==="":p.length===1&&p[0].length===0}function O(p){if(s.test(p)){var a=parseFloat(p);if(a>r&&a<e)return!0}return!1}function E(){
return y&&U&&(Q("Delimiter","UndetectableDelimiter","Unable to auto-detect delimiting character; defaulted to '"+d.DefaultDelimiter+"'"),U=!1),t.skipEmptyLines&&(y.data=y.data.filter(function(p){return!g(
p)})),_()&&I(),x()}function _(){return t.header&&h.length===0}function I(){if(!y)return;function p(T){h.push(T)}if(Array.isArray(y.data[0])){for(var a=0;_()&&a<y.data.length;a++)y.data[a].forEach(p);y.
data.splice(0,1)}else y.data.forEach(p)}function q(p){return t.dynamicTypingFunction&&t.dynamicTyping[p]===void 0&&(t.dynamicTyping[p]=t.dynamicTypingFunction(p)),(t.dynamicTyping[p]||t.dynamicTyping)===
!0}function X(p,a){return q(p)?a==="true"||a==="TRUE"?!0:a==="false"||a==="FALSE"?!1:O(a)?parseFloat(a):o.test(a)?new Date(a):a===""?null:a:a}function x(){if(!y||!t.header&&!t.dynamicTyping&&!t.transform)
return y;function p(T,D){var n=t.header?{}:[],C;for(C=0;C<T.length;C++){var M=C,N=T[C];t.header&&(M=C>=h.length?"__parsed_extra":h[C]),t.transform&&(N=t.transform(N,M)),N=X(M,N),M==="__parsed_extra"?(n[M]=
n[M]||[],n[M].push(N)):n[M]=N}return t.header&&(C>h.length?Q("FieldMismatch","TooManyFields","Too many fields: expected "+h.length+" fields but parsed "+C,l+D):C<h.length&&Q("FieldMismatch","TooFewFie\
lds","Too few fields: expected "+h.length+" fields but parsed "+C,l+D)),n}var a=1;return!y.data.length||Array.isArray(y.data[0])?(y.data=y.data.map(p),a=y.data.length):y.data=p(y.data,0),t.header&&y.meta&&
(y.meta.fields=h),l+=a,y}function te(p,a,T,D,n){var C,M,N,le;n=n||[",","	","|",";",d.RECORD_SEP,d.UNIT_SEP];for(var re=0;re<n.length;re++){var Te=n[re],ie=0,se=0,B=0;N=void 0;for(var Y=new ke({comments:D,
delimiter:Te,newline:a,preview:10}).parse(p),W=0;W<Y.data.length;W++){if(T&&g(Y.data[W])){B++;continue}var K=Y.data[W].length;if(se+=K,typeof N>"u"){N=K;continue}else K>0&&(ie+=Math.abs(K-N),N=K)}Y.data.
length>0&&(se/=Y.data.length-B),se>1.99&&(typeof M>"u"||ie<M||ie===M&&se>le)&&(M=ie,C=Te,le=se)}return t.delimiter=C,{successful:!!C,bestDelimiter:C}}function Q(p,a,T,D){var n={type:p,code:a,message:T};
D!==void 0&&(n.row=D),y.errors.push(n)}}function ye(t){return t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function ke(t){t=t||{};var e=t.delimiter,r=t.newline,s=t.comments,o=t.step,f=t.preview,b=t.fastMode,
l,S=null,P=!1;t.quoteChar===void 0||t.quoteChar===null?l='"':l=t.quoteChar;var A=l;if(t.escapeChar!==void 0&&(A=t.escapeChar),(typeof e!="string"||e===""||d.BAD_DELIMITERS.indexOf(e)>-1)&&(e=","),s===
e)throw new Error("Comment character same as delimiter");s===!0?s="#":(typeof s!="string"||d.BAD_DELIMITERS.indexOf(s)>-1)&&(s=!1),r!==`
`&&r!=="\r"&&r!==`\r
`&&(r=`
`);var u=0,U=!1;this.parse=function(h,y,ne){if(typeof h!="string")throw new Error("Input must be a string");var g=h.length,O=e.length,E=r.length,_=s.length,I=R(o);u=0;var q=[],X=[],x=[],te=0;if(!h)return B();
if(b||b!==!1&&h.indexOf(l)===-1){for(var Q=h.split(r),p=0;p<Q.length;p++){if(x=Q[p],u+=x.length,p!==Q.length-1)u+=r.length;else if(ne)return B();if(!(s&&x.substring(0,_)===s)){if(I){if(q=[],re(x.split(
e)),Y(),U)return B()}else re(x.split(e));if(f&&p>=f)return q=q.slice(0,f),B(!0)}}return B()}for(var a=h.indexOf(e,u),T=h.indexOf(r,u),D=new RegExp(ye(A)+ye(l),"g"),n=h.indexOf(l,u);;){if(h[u]===l){for(n=
u,u++;;){if(n=h.indexOf(l,n+1),n===-1)return ne||X.push({type:"Quotes",code:"MissingQuotes",message:"Quoted field unterminated",row:q.length,index:u}),ie();if(n===g-1){var C=h.substring(u,n).replace(D,
l);return ie(C)}if(l===A&&h[n+1]===A){n++;continue}if(!(l!==A&&n!==0&&h[n-1]===A)){a!==-1&&a<n+1&&(a=h.indexOf(e,n+1)),T!==-1&&T<n+1&&(T=h.indexOf(r,n+1));var M=T===-1?a:Math.min(a,T),N=Te(M);if(h.substr(
n+1+N,O)===e){x.push(h.substring(u,n).replace(D,l)),u=n+1+N+O,h[n+1+N+O]!==l&&(n=h.indexOf(l,u)),a!==-1&&a<u&&(a=h.indexOf(e,u)),T!==-1&&T<u&&(T=h.indexOf(r,u));break}var le=Te(T);if(h.substring(n+1+le,
n+1+le+E)===r){if(x.push(h.substring(u,n).replace(D,l)),se(n+1+le+E),a!==-1&&a<u&&(a=h.indexOf(e,u)),n=h.indexOf(l,u),I&&(Y(),U))return B();if(f&&q.length>=f)return B(!0);break}X.push({type:"Quotes",code:"\
InvalidQuotes",message:"Trailing quote on quoted field is malformed",row:q.length,index:u}),n++}}continue}if(s&&x.length===0&&h.substring(u,u+_)===s){if(T===-1)return B();u=T+E,T=h.indexOf(r,u),a!==-1&&
a<u&&(a=h.indexOf(e,u));continue}if(a!==-1&&(a<T||T===-1)){x.push(h.substring(u,a)),u=a+O,a=h.indexOf(e,u);continue}if(T!==-1){if(x.push(h.substring(u,T)),se(T+E),I&&(Y(),U))return B();if(f&&q.length>=
f)return B(!0);continue}break}return ie();function re(W){q.push(W),te=u}function Te(W){var K=0;if(W!==-1){var ae=h.substring(n+1,W);ae&&ae.trimStart()===""&&(K=ae.length)}return K}function ie(W){return ne||
(typeof W>"u"&&(W=h.substring(u)),x.push(W),u=g,re(x),I&&Y()),B()}function se(W){u=W,re(x),x=[],T=h.indexOf(r,u)}function B(W){if(t.header&&!y&&q.length&&!P){let K=q[0],ae=Object.create(null),Se=new Set(
K),Me=!1;for(let ue=0;ue<K.length;ue++){let G=Pe(K[ue]);if(R(t.transformHeader)&&(G=t.transformHeader(G,ue)),!ae[G])ae[G]=1,K[ue]=G;else{let be,Ce=ae[G];do be=`${G}_${Ce}`,Ce++;while(Se.has(be));Se.add(
be),K[ue]=be,ae[G]=Ce,Me=!0,S===null&&(S={}),S[be]=G}Se.add(G)}Me&&console.warn("Duplicate headers found and renamed."),P=!0}return{data:q,errors:X,meta:{delimiter:e,linebreak:r,aborted:U,truncated:!!W,
cursor:te+(y||0),renamedHeaders:S}}}function Y(){o(B()),q=[],X=[]}},this.abort=function(){U=!0},this.getCharIndex=function(){return u}}function it(){if(!d.WORKERS_SUPPORTED)return!1;var t=Ge(),e=new F.
Worker(t);return e.onmessage=st,e.id=et++,ve[e.id]=e,e}function st(t){var e=t.data,r=ve[e.workerId],s=!1;if(e.error)r.userError(e.error,e.file);else if(e.results&&e.results.data){var o=function(){s=!0,
je(e.workerId,{data:[],errors:[],meta:{aborted:!0}})},f={abort:o,pause:Le,resume:Le};if(R(r.userStep)){for(var b=0;b<e.results.data.length&&(r.userStep({data:e.results.data[b],errors:e.results.errors,
meta:e.results.meta},f),!s);b++);delete e.results}else R(r.userChunk)&&(r.userChunk(e.results,f,e.file),delete e.results)}e.finished&&!s&&je(e.workerId,e.results)}function je(t,e){var r=ve[t];R(r.userComplete)&&
r.userComplete(e),r.terminate(),delete ve[t]}function Le(){throw new Error("Not implemented.")}function at(t){var e=t.data;if(typeof d.WORKER_ID>"u"&&e&&(d.WORKER_ID=e.workerId),typeof e.input=="strin\
g")F.postMessage({workerId:d.WORKER_ID,results:d.parse(e.input,e.config),finished:!0});else if(F.File&&e.input instanceof File||e.input instanceof Object){var r=d.parse(e.input,e.config);r&&F.postMessage(
{workerId:d.WORKER_ID,results:r,finished:!0})}}function Oe(t){if(typeof t!="object"||t===null)return t;var e=Array.isArray(t)?[]:{};for(var r in t)e[r]=Oe(t[r]);return e}function H(t,e){return function(){
t.apply(e,arguments)}}function R(t){return typeof t=="function"}return d})});var m=$=>w({description:$}),L=$=>Z({minimum:0,description:$}),k=$=>j({description:$}),V=$=>v(j(),{description:$}),ge=z(["pass","fail","ungated"],{description:"`ungated`: measured, but held to no limit\
. It is not a pass."}),xe=j({pattern:"^[ a-z\xB0\xD7%]*$",description:"What follows a value in text."});var ht=["min-auc","max-equal-error-rate","min-recall","min-recall-at-precision","min-average-precision","min-separation","max-misidentified","max-look-alike-gap","min-effective-bits"],Ue=c({expect:z(ht),
limit:m("The spec's value."),actual:i(m("Absent if it could not be measured, which fails the check.")),passed:ee()}),Ee=v(We([w(),w()]),{description:"Similarities and their counts, from the lowest up.\
 Cosines are rounded down to three decimals."}),_e=c({a:k("A path."),b:k("A path."),similarity:w()}),Ke=c({..._e.properties,expect:z(["match","differ"]),passed:ee()}),pt=c({target:m("The spec's `targe\
t-false-match-rate`."),threshold:i(m("The lowest at which the measured rate is within the target; absent if none is.")),falseMatchRate:m("Measured at that threshold."),recall:i(m("The share of edited \
copies that match there.")),misses:v(c({case:j(),matchRate:w()}),{description:"The cases that would match less than 95% of the time, worst first."}),imagesNeeded:i(L("Set when the target is below what\
 this many images can show: an extrapolation."))}),He=c({estimate:i(m("Absent when no false match was seen: there is then only an upper bound.")),low:m("Of a 95% interval."),high:m("Of a 95% interval.")}),
lt=c({database:w(),queries:w(),falseMatches:He,flagAfter:i(w()),accounts:i(w()),flaggedAccounts:i(He),imagesNeeded:i(L("Set when the sample cannot support the figure: about this many images would sett\
le it."))}),ut=c({name:j(),images:Z(),mean:w(),max:w(),falseMatches:Z()}),dt=c({within:m("Mean similarity of different images of one category."),between:m("Mean similarity of all other pairs."),categories:v(
ut,{description:"The most alike first."})}),ft=c({copies:L("Edited copies that were searched for among all images; a sample in a large run."),count:L("Those that are nearer to another image than to th\
eir own."),examples:v(c({..._e.properties,case:j()}),{description:"`a` after the case is nearest to `b`."})}),ct=c({effective:m("The number of independent bits whose distances would spread as widely."),
biased:v(c({bit:Z(),ones:w()}),{description:"Bits that are set in under a quarter or over three quarters of the images, beyond chance."}),correlatedPairs:L("Pairs of bits with a correlation past \xB10.5,\
 beyond chance."),correlated:v(c({a:Z(),b:Z(),correlation:w()}),{description:"The strongest of them."})}),Xe=c({outcome:ge,limit:i(m("The spec's `max-false-match-rate`; absent when the check is off.")),
images:L("Different images, the extra ones included."),pairs:L("Pairs of different images."),falseMatches:L("Pairs at or above the threshold."),mean:m("Mean similarity of the pairs."),max:m("The highe\
st similarity of a pair."),rateLowerBound:m("Of a 95% interval for the false-match rate among images like these."),rateUpperBound:m("Of a 95% interval for the false-match rate among images like these."),
auc:i(m("The chance that an edited copy scores above a pair of different images.")),equalErrorRate:i(m("Where the shares of missed copies and of false matches are equal.")),averagePrecision:i(m("Micro\
-average precision, with ties ranked against the hasher.")),atPrecision:i(c({target:w(),recall:w()})),separation:i(m("Mean similarity of edited copies, less that of different images.")),advice:pt,scale:i(
lt),lookAlikes:i(dt),misidentified:i(ft),bits:i(ct),histograms:c({copies:Ee,different:Ee,lookAlikes:Ee},{description:"`different` includes `lookAlikes`. The ROC curve follows from `copies` and `differ\
ent`."}),closest:v(_e,{description:"The most similar pairs, closest first."})},{description:"Absent when there are fewer than two different images."}),$e=c({fixture:L("An index into `fixtures`."),hashes:V(
"Of its edited copies, in the order of `cases`.")});var Ie=z(["worse","better","unclear","same"],{description:"`same`: within the tolerance. `unclear`: past it, but it may be noise or the look of a collapse."}),Ae=c({figure:z(["mean","matchRate","recal\
l","separation","auc","equalErrorRate","averagePrecision","recallAtTarget","recallAtPrecision"],{description:"`recall` is the match rate at a false-match rate that is the same for both hashers."}),before:m(
"On the paired fixtures."),after:m("On the paired fixtures."),verdict:Ie,p:i(m("The paired test's one-sided p-value, in the direction of the change.")),alpha:i(m("This test's part of the run's 5% budg\
et of false alarms."))}),mt=c({required:qe([oe("exact"),w(),oe(!1)],{description:"The spec's `compatible`."}),sameLength:ee({description:"If not, no stored hash can be compared at all."}),changed:L("P\
aired fixtures whose hash differs at all."),drifted:L("Paired fixtures that no longer match their old hash."),passed:ee()}),Qe=c({hasher:j(),against:i(k("The other hasher of this spec; absent for the \
baseline's hasher of the same name.")),baseVersion:i(k("The other hasher's `version`.")),fixtures:L("Different images that both sides hashed."),tested:ee({description:"False with too few fixtures for \
a test: the tolerance alone then decides."}),tolerance:w(),compatibility:mt,separation:i(Ae),falseMatches:i(c({before:w(),after:w(),gated:ee({description:"Whether a rise could fail."}),verdict:Ie},{description:"\
Each side's false-match rate at its own threshold, among all its images, extra ones included."})),overall:v(Ae,{description:"Averages over the cases that are meant to match."}),cases:v(c({id:j(),changes:v(
Ae)})),curves:v(c({id:j(),unit:xe,before:i(w()),after:i(w()),verdict:Ie}),{description:"Breaking points; a side is absent where the hasher holds nowhere."})}),Je=c({hashers:V("Names."),cases:V("Ids."),
fixtures:V("Paths.")}),Ze=c({source:k("Where it came from."),added:Je,gone:Je,incomparable:V("Cases whose transforms have given other pixels since the baseline was made.")},{description:"Absent when t\
he run had no baseline."}),Ve=c({key:k("The spec's key; or `hasher`, `case`, `matching` or `files`, for what must stay as it is."),hasher:i(j()),case:i(j()),item:i(k("Tells apart rules that share the \
rest.")),value:i(k("As the spec gives it.")),strictness:m("Greater is stricter, among rules with the same key."),line:i(L("In the spec."))});var yt=1,Tt=["min-similarity","mean-similarity","match-rate","max-similarity"],bt=c({expect:z(Tt),limit:m("The spec's value."),actual:m("The measured value."),passed:ee()}),gt=c({id:k("The transforms \
and those parameters that differ from their defaults."),test:i(k("The test's name.")),signature:k("Equal in two runs whose transforms for this case give the same pixels."),mustDiffer:i(oe(!0,{description:"\
Set when `max-similarity` forbids a match."})),outcome:ge,mean:m("Mean similarity of the edited copies to their originals."),min:m("The lowest of those similarities."),max:m("The highest of those simi\
larities."),matchRate:m("The share of edited copies at or above the threshold."),checks:v(bt,{description:"One for each key of the test's `expect`."}),similarities:v(w(),{description:"In fixture order\
."})}),vt=c({id:k("The case id with * for the parameter that varies."),test:i(k("The test's name.")),parameter:j(),unit:xe,outcome:ge,required:m("The match rate at which a point holds."),holdsTo:i(m("\
The last value before the first that does not hold; absent if that is the first.")),limit:i(m("The spec's `holds-to`.")),points:v(c({value:w(),case:j(),mean:w(),matchRate:w()}),{description:"From weak\
 to strong."})}),Ot=c({type:k("The spec's `type`."),version:i(k("The spec's `version`.")),fingerprint:k("SHA-256 of the hasher's type, options and files."),metric:z(["hamming","cosine"]),length:L("Bit\
s, or an embedding's dimensions."),threshold:m("The similarity at or above which two images match."),originals:v(j(),{description:"In fixture order: hex, or little-endian float32 in base64."}),orientations:i(
v(V("Hex."),{description:"For each original, its other flips and turns, if those match too."})),cases:v(gt,{description:"In spec order."}),curves:v(vt,{description:"One for each range."}),distinct:i(Xe),
checks:v(Ue,{description:"One for each key of `distinct.expect`."}),pairs:v(Ke,{description:"The spec's `pairs`."}),samples:v($e,{description:"For up to 30 fixtures; none for embeddings."}),controls:i(
z(["pass","fail"],{description:"For the user's own code: whether its answers depend on the image, and on nothing else."}))}),xt=c({path:k("Relative to the spec, with forward slashes."),sha256:k("Of th\
e file."),viewOf:i(L("The index of the first fixture that the spec says shows the same item.")),identicalTo:i(L("The index of the first fixture with the same pixels."))}),Pt=3,wt=c({path:k("A fixture'\
s."),case:i(k("The id of the edit; absent for the fixture itself.")),before:i(m("The edited copy's similarity on the other side of the comparison.")),similarity:i(m("The edited copy's similarity now."))}),
Ye=c({kind:z(["expectation","distinct","control","snapshot",...ze]),hasher:i(k("Absent when the failure is not one hasher's.")),case:i(k("The id of the case that failed.")),check:i(k("Which of the has\
her's other checks: a curve, a key of `distinct.expect` or a listed pair.")),line:i(L("The line of the spec that sets the limit.")),message:j(),examples:i(v(wt,{description:"The fixtures that show a c\
hange best."}))}),Nt=c({format:oe(yt),status:z(["pass","fail"]),private:i(oe(!0,{description:"Fixtures are numbered; `sha256` and `originals` are empty. Show no pictures."})),sealed:i(k("What a privat\
e run left out and a comparison needs, encrypted, in base64.")),pixels:i(c({decode:z(["viewer","stored"]),maxSize:i(Z({minimum:1})),seed:Z()},{description:"The spec's values, with which a report makes\
 the same edits again."})),fixtures:v(xt,{description:"Sorted by path."}),hashers:Be(j({pattern:"^[\\s\\S]*$"}),Ot),failures:v(Ye),accepted:v(Ye,{description:"What would have failed, had the user not \
accepted its kind."}),notices:V("What a reader should know that is not a failure."),caveats:i(V("What the verdict rests on that this run did not measure. Shown with the verdict.")),snapshot:i(c({file:k(
"As the spec gives it."),state:z(["current","out-of-date","written"])})),baseline:i(Ze),comparisons:v(Qe),gate:v(Ve,{description:"What the spec enforced, so that a later run can tell if it was loosene\
d."})},{title:"hashproof results"});export{m as a,k as b,Ve as c,ht as d,yt as e,Tt as f,Pt as g,Nt as h,kt as i};
