import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as Ae,b as De,d as Ie}from"./chunk-EOWDN356.js";var be=De((ve,ke)=>{(function(U,v){typeof define=="function"&&define.amd?define([],v):typeof ke=="object"&&typeof ve<"u"?ke.exports=v():U.Papa=v()})(ve,function U(){"use strict";var v=(function(){return typeof self<
"u"?self:typeof window<"u"?window:typeof v<"u"?v:{}})();function z(){var t=v.URL||v.webkitURL||null,e=U.toString();return f.BLOB_URL||(f.BLOB_URL=t.createObjectURL(new Blob(["var global = (function() \
{ if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=t\
rue; ","(",e,")();"],{type:"text/javascript"})))}var A=!v.document&&!!v.postMessage,K=v.IS_PAPA_WORKER||!1,Q={},te=0,f={};f.parse=le,f.unparse=ce,f.RECORD_SEP="",f.UNIT_SEP="",f.BYTE_ORDER_MARK="\uFEFF",
f.BAD_DELIMITERS=["\r",`
`,'"',f.BYTE_ORDER_MARK],f.WORKERS_SUPPORTED=!A&&!!v.Worker,f.NODE_STREAM_INPUT=1,f.LocalChunkSize=1024*1024*10,f.RemoteChunkSize=1024*1024*5,f.DefaultDelimiter=",",f.Parser=pe,f.ParserHandle=_e,f.NetworkStreamer=
B,f.FileStreamer=H,f.StringStreamer=X,f.ReadableStreamStreamer=ne,typeof PAPA_BROWSER_CONTEXT>"u"&&(f.DuplexStreamStreamer=ae),K&&(v.onmessage=xe);function fe(t){return t.charCodeAt(0)===65279?t.slice(
1):t}function le(t,e){e=e||{};var r=e.dynamicTyping||!1;if(w(r)&&(e.dynamicTypingFunction=r,r={}),e.dynamicTyping=r,e.transform=w(e.transform)?e.transform:!1,e.downloadTimeout!==void 0){var s=parseInt(
e.downloadTimeout);if(isNaN(s))throw new Error("Config downloadTimeout value ("+e.downloadTimeout+") not parsable by parseInt(val).");e.downloadTimeout=s}if(e.worker&&f.WORKERS_SUPPORTED){var a=Oe();a.
userStep=e.step,a.userChunk=e.chunk,a.userComplete=e.complete,a.userError=e.error,e.step=w(e.step),e.chunk=w(e.chunk),e.complete=w(e.complete),e.error=w(e.error),delete e.worker,a.postMessage({input:t,
config:e,workerId:a.id});return}var l=null;return t===f.NODE_STREAM_INPUT&&typeof PAPA_BROWSER_CONTEXT>"u"?(l=new ae(e),l.getStream()):(typeof t=="string"?(t=fe(t),e.download?l=new B(e):l=new X(e)):t.
readable===!0&&w(t.read)&&w(t.on)?l=new ne(e):(v.File&&t instanceof File||t instanceof Object)&&(l=new H(e)),l.stream(t))}function ce(t,e){var r=!1,s=!0,a=",",l=`\r
`,m='"',h=m+m,g=!1,T=null,S=!1;M();var d=new RegExp(oe(m),"g");if(typeof t=="string"&&(t=JSON.parse(t)),Array.isArray(t))if(t.length){if(Array.isArray(t[0]))return o(null,t,g);if(typeof t[0]=="object")
return o(T||Object.keys(t[0]),t,g)}else return o(T,t,g);else if(typeof t=="object")return typeof t.data=="string"&&(t.data=JSON.parse(t.data)),Array.isArray(t.data)&&(t.fields||(t.fields=t.meta&&t.meta.
fields||T),t.fields||(t.fields=Array.isArray(t.data[0])?t.fields:typeof t.data[0]=="object"?Object.keys(t.data[0]):[]),!Array.isArray(t.data[0])&&typeof t.data[0]!="object"&&(t.data=[t.data])),o(t.fields||
[],t.data||[],g);throw new Error("Unable to serialize unrecognized input");function M(){if(typeof e=="object"){if(typeof e.delimiter=="string"&&!f.BAD_DELIMITERS.filter(function(y){return e.delimiter.
indexOf(y)!==-1}).length&&(a=e.delimiter),(typeof e.quotes=="boolean"||typeof e.quotes=="function"||Array.isArray(e.quotes))&&(r=e.quotes),(typeof e.skipEmptyLines=="boolean"||typeof e.skipEmptyLines==
"string")&&(g=e.skipEmptyLines),typeof e.newline=="string"&&(l=e.newline),typeof e.quoteChar=="string"&&(m=e.quoteChar,h=m+m),typeof e.header=="boolean"&&(s=e.header),Array.isArray(e.columns)){if(e.columns.
length===0)throw new Error("Option columns is empty");T=e.columns}e.escapeChar!==void 0&&(h=e.escapeChar+m),e.escapeFormulae instanceof RegExp?S=e.escapeFormulae:typeof e.escapeFormulae=="boolean"&&e.
escapeFormulae&&(S=/^[=+\-@\t\r].*$/)}}function o(y,k,b){var E="";typeof y=="string"&&(y=JSON.parse(y)),typeof k=="string"&&(k=JSON.parse(k));var C=Array.isArray(y)&&y.length>0,I=!Array.isArray(k[0]);
if(C&&s){for(var N=0;N<y.length;N++)N>0&&(E+=a),E+=c(y[N],N);k.length>0&&(E+=l)}for(var _=0;_<k.length;_++){var Y=C?y.length:k[_].length,j=!1,u=C?Object.keys(k[_]).length===0:k[_].length===0;if(b&&!C&&
(j=b==="greedy"?k[_].join("").trim()==="":k[_].length===1&&(k[_][0]===null||k[_][0]===void 0||k[_][0].length===0)),b==="greedy"&&C){for(var i=[],p=0;p<Y;p++){var O=I?y[p]:p;i.push(k[_][O])}j=i.join("").
trim()===""}if(!j){for(var n=0;n<Y;n++){n>0&&!u&&(E+=a);var R=C&&I?y[n]:n;E+=c(k[_][R],n)}_<k.length-1&&(!b||Y>0&&!u)&&(E+=l)}}return E}function c(y,k){if(typeof y>"u"||y===null)return"";if(y.constructor===
Date)return isNaN(y.getTime())?"":y.toISOString();var b=!1,E=y.toString();S&&typeof y!="number"&&typeof y!="bigint"&&typeof y!="boolean"&&S.test(E)&&(E="'"+E,y=E,b=!0);var C=E.replace(d,h);return b=b||
r===!0||typeof r=="function"&&r(y,k)||Array.isArray(r)&&r[k]||re(C,f.BAD_DELIMITERS)||C.indexOf(a)>-1||E.indexOf(m)>-1||C.charAt(0)===" "||C.charAt(C.length-1)===" ",b?m+C+m:C}function re(y,k){for(var b=0;b<
k.length;b++)if(y.indexOf(k[b])>-1)return!0;return!1}}function W(t){this._handle=null,this._finished=!1,this._completed=!1,this._halted=!1,this._input=null,this._baseIndex=0,this._partialLine="",this.
_rowCount=0,this._start=0,this._nextChunk=null,this.isFirstChunk=!0,this._completeResults={data:[],errors:[],meta:{}},e.call(this,t),this.parseChunk=function(r,s){let a=parseInt(this._config.skipFirstNLines)||
0;if(this.isFirstChunk&&a>0){let S=this._config.newline;if(!S){let M=this._config.quoteChar||'"';S=this._handle.guessLineEndings(r,M)}r=[...r.split(S).slice(a)].join(S)}if(this.isFirstChunk&&w(this._config.
beforeFirstChunk)){var l=this._config.beforeFirstChunk(r);l!==void 0&&(r=l)}this.isFirstChunk=!1,this._halted=!1;var m=this._partialLine+r;this._partialLine="";var h=this._handle.parse(m,this._baseIndex,
!this._finished);if(this._handle.paused()||this._handle.aborted()){this._halted=!0;return}var g=h.meta.cursor;this._finished||(this._partialLine=m.substring(g-this._baseIndex),this._baseIndex=g),h&&h.
data&&(this._rowCount+=h.data.length);var T=this._finished||this._config.preview&&this._rowCount>=this._config.preview;if(K)v.postMessage({results:h,workerId:f.WORKER_ID,finished:T});else if(w(this._config.
chunk)&&!s){if(this._config.chunk(h,this._handle),this._handle.paused()||this._handle.aborted()){this._halted=!0;return}h=void 0,this._completeResults=void 0}return!this._config.step&&!this._config.chunk&&
(this._completeResults.data=this._completeResults.data.concat(h.data),this._completeResults.errors=this._completeResults.errors.concat(h.errors),this._completeResults.meta=h.meta),!this._completed&&T&&
w(this._config.complete)&&(!h||!h.meta.aborted)&&(this._config.complete(this._completeResults,this._input),this._completed=!0),!T&&(!h||!h.meta.paused)&&this._nextChunk(),h},this._sendError=function(r){
w(this._config.error)?this._config.error(r):K&&this._config.error&&v.postMessage({workerId:f.WORKER_ID,error:r,finished:!1})};function e(r){var s=de(r);s.chunkSize=parseInt(s.chunkSize),!r.step&&!r.chunk&&
(s.chunkSize=null),this._handle=new _e(s),this._handle.streamer=this,this._config=s}}function B(t){t=t||{},t.chunkSize||(t.chunkSize=f.RemoteChunkSize),W.call(this,t);var e;A?this._nextChunk=function(){
this._readChunk(),this._chunkLoaded()}:this._nextChunk=function(){this._readChunk()},this.stream=function(s){this._input=s,this._nextChunk()},this._readChunk=function(){if(this._finished){this._chunkLoaded();
return}if(e=new XMLHttpRequest,this._config.withCredentials&&(e.withCredentials=this._config.withCredentials),A||(e.onload=P(this._chunkLoaded,this),e.onerror=P(this._chunkError,this)),e.ontimeout=P(this.
_chunkTimeout,this),e.open(this._config.downloadRequestBody?"POST":"GET",this._input,!A),this._config.downloadTimeout&&!A&&(e.timeout=this._config.downloadTimeout),this._config.downloadRequestHeaders){
var s=this._config.downloadRequestHeaders;for(var a in s)e.setRequestHeader(a,s[a])}if(this._config.chunkSize){var l=this._start+this._config.chunkSize-1;e.setRequestHeader("Range","bytes="+this._start+
"-"+l)}try{e.send(this._config.downloadRequestBody)}catch(m){this._chunkError(m.message)}A&&e.status===0&&this._chunkError()},this._chunkLoaded=function(){if(e.readyState===4){if(e.status<200||e.status>=
400){this._chunkError();return}this._start+=this._config.chunkSize?this._config.chunkSize:e.responseText.length,this._finished=!this._config.chunkSize||this._start>=r(e),this.parseChunk(e.responseText)}},
this._chunkError=function(s){var a=e.statusText||s;this._sendError(new Error(a))},this._chunkTimeout=function(){this._chunkError("Request timed out after "+this._config.downloadTimeout+"ms")};function r(s){
var a=s.getResponseHeader("Content-Range");return a===null?-1:parseInt(a.substring(a.lastIndexOf("/")+1))}}B.prototype=Object.create(W.prototype),B.prototype.constructor=B;function H(t){t=t||{},t.chunkSize||
(t.chunkSize=f.LocalChunkSize),W.call(this,t);var e,r,s=typeof FileReader<"u";this.stream=function(a){this._input=a,r=a.slice||a.webkitSlice||a.mozSlice,s?(e=new FileReader,e.onload=P(this._chunkLoaded,
this),e.onerror=P(this._chunkError,this)):e=new FileReaderSync,this._nextChunk()},this._nextChunk=function(){!this._finished&&(!this._config.preview||this._rowCount<this._config.preview)&&this._readChunk()},
this._readChunk=function(){var a=this._input;if(this._config.chunkSize){var l=Math.min(this._start+this._config.chunkSize,this._input.size);a=r.call(a,this._start,l)}var m=e.readAsText(a,this._config.
encoding);s||this._chunkLoaded({target:{result:m}})},this._chunkLoaded=function(a){this._start+=this._config.chunkSize,this._finished=!this._config.chunkSize||this._start>=this._input.size,this.parseChunk(
a.target.result)},this._chunkError=function(){this._sendError(e.error)}}H.prototype=Object.create(W.prototype),H.prototype.constructor=H;function X(t){t=t||{},W.call(this,t);var e;this.stream=function(r){
return e=r,this._nextChunk()},this._nextChunk=function(){if(!this._finished){var r=this._config.chunkSize,s;return r?(s=e.substring(0,r),e=e.substring(r)):(s=e,e=""),this._finished=!e,this.parseChunk(
s)}}}X.prototype=Object.create(X.prototype),X.prototype.constructor=X;function ne(t){t=t||{},W.call(this,t);var e=[],r=!0,s=!1;this.pause=function(){W.prototype.pause.apply(this,arguments),this._input.
pause()},this.resume=function(){W.prototype.resume.apply(this,arguments),this._input.resume()},this.stream=function(a){this._input=a,this._input.on("data",this._streamData),this._input.on("end",this._streamEnd),
this._input.on("error",this._streamError)},this._checkIsFinished=function(){s&&e.length===1&&(this._finished=!0)},this._nextChunk=function(){this._checkIsFinished(),e.length?this.parseChunk(e.shift()):
r=!0},this._streamData=P(function(a){try{e.push(typeof a=="string"?a:a.toString(this._config.encoding)),r&&(r=!1,this._checkIsFinished(),this.parseChunk(e.shift()))}catch(l){this._streamError(l)}},this),
this._streamError=P(function(a){this._streamCleanUp(),this._sendError(a)},this),this._streamEnd=P(function(){this._streamCleanUp(),s=!0,this._streamData("")},this),this._streamCleanUp=P(function(){this.
_input.removeListener("data",this._streamData),this._input.removeListener("end",this._streamEnd),this._input.removeListener("error",this._streamError)},this)}ne.prototype=Object.create(W.prototype),ne.
prototype.constructor=ne;function ae(t){var e=Ae("stream").Duplex,r=de(t),s=!0,a=!1,l=[],m=null;this._onCsvData=function(h){var g=h.data;!m.push(g)&&!this._handle.paused()&&this._handle.pause()},this.
_onCsvComplete=function(){m.push(null)},r.step=P(this._onCsvData,this),r.complete=P(this._onCsvComplete,this),W.call(this,r),this._nextChunk=function(){a&&l.length===1&&(this._finished=!0),l.length?l.
shift()():s=!0},this._addToParseQueue=function(h,g){l.push(P(function(){if(this.parseChunk(typeof h=="string"?h:h.toString(r.encoding)),w(g))return g()},this)),s&&(s=!1,this._nextChunk())},this._onRead=
function(){this._handle.paused()&&this._handle.resume()},this._onWrite=function(h,g,T){this._addToParseQueue(h,T)},this._onWriteComplete=function(){a=!0,this._addToParseQueue("")},this.getStream=function(){
return m},m=new e({readableObjectMode:!0,decodeStrings:!1,read:P(this._onRead,this),write:P(this._onWrite,this)}),m.once("finish",P(this._onWriteComplete,this))}typeof PAPA_BROWSER_CONTEXT>"u"&&(ae.prototype=
Object.create(W.prototype),ae.prototype.constructor=ae);function _e(t){var e=Math.pow(2,53),r=-e,s=/^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/,a=/^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/,
l=this,m=0,h=0,g,T,S=!1,d=!1,M,o=[],c={data:[],errors:[],meta:{}};if(w(t.step)){var re=t.step;t.step=function(u){if(c=u,E())b();else{if(b(),c.data.length===0)return;m+=u.data.length,t.preview&&m>t.preview?
T.abort():(c.data=c.data[0],re(c,l))}}}this.parse=function(u,i,p){var O=t.quoteChar||'"';if(t.newline||(t.newline=this.guessLineEndings(u,O)),M=!1,t.delimiter)w(t.delimiter)&&(t.delimiter=t.delimiter(
u),c.meta.delimiter=t.delimiter);else{var n=Y(u,t.newline,t.skipEmptyLines,t.comments,t.delimitersToGuess);n.successful?t.delimiter=n.bestDelimiter:(M=!0,t.delimiter=f.DefaultDelimiter),c.meta.delimiter=
t.delimiter}var R=de(t);return R.header=E(),t.preview&&t.header&&R.preview++,g=u,T=new pe(R),c=T.parse(g,i,p),b(),S?{meta:{paused:!0}}:c||{meta:{paused:!1}}},this.paused=function(){return S},this.pause=
function(){S=!0,T.abort(),g=w(t.chunk)?"":g.substring(T.getCharIndex())},this.resume=function(){l.streamer._halted?(S=!1,l.streamer.parseChunk(g,!0)):setTimeout(l.resume,3)},this.aborted=function(){return d},
this.abort=function(){d=!0,T.abort(),c.meta.aborted=!0,w(t.complete)&&t.complete(c),g=""},this.guessLineEndings=function(u,i){u=u.substring(0,1024*1024);var p=new RegExp(oe(i)+"([^]*?)"+oe(i),"gm");u=
u.replace(p,"");var O=u.split("\r"),n=u.split(`
`),R=n.length>1&&n[0].length<O[0].length;if(O.length===1||R)return`
`;for(var D=0,x=0;x<O.length;x++)O[x][0]===`
`&&D++;return D>=O.length/2?`\r
`:"\r"};function y(u){return t.skipEmptyLines==="greedy"?u.join("").trim()==="":u.length===1&&u[0].length===0}function k(u){if(s.test(u)){var i=parseFloat(u);if(i>r&&i<e)return!0}return!1}function b(){
return c&&M&&(j("Delimiter","UndetectableDelimiter","Unable to auto-detect delimiting character; defaulted to '"+f.DefaultDelimiter+"'"),M=!1),t.skipEmptyLines&&(c.data=c.data.filter(function(u){return!y(
u)})),E()&&C(),_()}function E(){return t.header&&o.length===0}function C(){if(!c)return;function u(p){o.push(p)}if(Array.isArray(c.data[0])){for(var i=0;E()&&i<c.data.length;i++)c.data[i].forEach(u);c.
data.splice(0,1)}else c.data.forEach(u)}function I(u){return t.dynamicTypingFunction&&t.dynamicTyping[u]===void 0&&(t.dynamicTyping[u]=t.dynamicTypingFunction(u)),(t.dynamicTyping[u]||t.dynamicTyping)===
!0}function N(u,i){return I(u)?i==="true"||i==="TRUE"?!0:i==="false"||i==="FALSE"?!1:k(i)?parseFloat(i):a.test(i)?new Date(i):i===""?null:i:i}function _(){if(!c||!t.header&&!t.dynamicTyping&&!t.transform)
return c;function u(p,O){var n=t.header?{}:[],R;for(R=0;R<p.length;R++){var D=R,x=p[R];t.header&&(D=R>=o.length?"__parsed_extra":o[R]),t.transform&&(x=t.transform(x,D)),x=N(D,x),D==="__parsed_extra"?(n[D]=
n[D]||[],n[D].push(x)):n[D]=x}return t.header&&(R>o.length?j("FieldMismatch","TooManyFields","Too many fields: expected "+o.length+" fields but parsed "+R,h+O):R<o.length&&j("FieldMismatch","TooFewFie\
lds","Too few fields: expected "+o.length+" fields but parsed "+R,h+O)),n}var i=1;return!c.data.length||Array.isArray(c.data[0])?(c.data=c.data.map(u),i=c.data.length):c.data=u(c.data,0),t.header&&c.meta&&
(c.meta.fields=o),h+=i,c}function Y(u,i,p,O,n){var R,D,x,se;n=n||[",","	","|",";",f.RECORD_SEP,f.UNIT_SEP];for(var Z=0;Z<n.length;Z++){var ue=n[Z],G=0,V=0,L=0;x=void 0;for(var $=new pe({comments:O,delimiter:ue,
newline:i,preview:10}).parse(u),F=0;F<$.data.length;F++){if(p&&y($.data[F])){L++;continue}var q=$.data[F].length;if(V+=q,typeof x>"u"){x=q;continue}else q>0&&(G+=Math.abs(q-x),x=q)}$.data.length>0&&(V/=
$.data.length-L),V>1.99&&(typeof D>"u"||G<D||G===D&&V>se)&&(D=G,R=ue,se=V)}return t.delimiter=R,{successful:!!R,bestDelimiter:R}}function j(u,i,p,O){var n={type:u,code:i,message:p};O!==void 0&&(n.row=
O),c.errors.push(n)}}function oe(t){return t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function pe(t){t=t||{};var e=t.delimiter,r=t.newline,s=t.comments,a=t.step,l=t.preview,m=t.fastMode,h,g=null,T=!1;t.quoteChar===
void 0||t.quoteChar===null?h='"':h=t.quoteChar;var S=h;if(t.escapeChar!==void 0&&(S=t.escapeChar),(typeof e!="string"||e===""||f.BAD_DELIMITERS.indexOf(e)>-1)&&(e=","),s===e)throw new Error("Comment c\
haracter same as delimiter");s===!0?s="#":(typeof s!="string"||f.BAD_DELIMITERS.indexOf(s)>-1)&&(s=!1),r!==`
`&&r!=="\r"&&r!==`\r
`&&(r=`
`);var d=0,M=!1;this.parse=function(o,c,re){if(typeof o!="string")throw new Error("Input must be a string");var y=o.length,k=e.length,b=r.length,E=s.length,C=w(a);d=0;var I=[],N=[],_=[],Y=0;if(!o)return L();
if(m||m!==!1&&o.indexOf(h)===-1){for(var j=o.split(r),u=0;u<j.length;u++){if(_=j[u],d+=_.length,u!==j.length-1)d+=r.length;else if(re)return L();if(!(s&&_.substring(0,E)===s)){if(C){if(I=[],Z(_.split(
e)),$(),M)return L()}else Z(_.split(e));if(l&&u>=l)return I=I.slice(0,l),L(!0)}}return L()}for(var i=o.indexOf(e,d),p=o.indexOf(r,d),O=new RegExp(oe(S)+oe(h),"g"),n=o.indexOf(h,d);;){if(o[d]===h){for(n=
d,d++;;){if(n=o.indexOf(h,n+1),n===-1)return re||N.push({type:"Quotes",code:"MissingQuotes",message:"Quoted field unterminated",row:I.length,index:d}),G();if(n===y-1){var R=o.substring(d,n).replace(O,
h);return G(R)}if(h===S&&o[n+1]===S){n++;continue}if(!(h!==S&&n!==0&&o[n-1]===S)){i!==-1&&i<n+1&&(i=o.indexOf(e,n+1)),p!==-1&&p<n+1&&(p=o.indexOf(r,n+1));var D=p===-1?i:Math.min(i,p),x=ue(D);if(o.substr(
n+1+x,k)===e){_.push(o.substring(d,n).replace(O,h)),d=n+1+x+k,o[n+1+x+k]!==h&&(n=o.indexOf(h,d)),i!==-1&&i<d&&(i=o.indexOf(e,d)),p!==-1&&p<d&&(p=o.indexOf(r,d));break}var se=ue(p);if(o.substring(n+1+se,
n+1+se+b)===r){if(_.push(o.substring(d,n).replace(O,h)),V(n+1+se+b),i!==-1&&i<d&&(i=o.indexOf(e,d)),n=o.indexOf(h,d),C&&($(),M))return L();if(l&&I.length>=l)return L(!0);break}N.push({type:"Quotes",code:"\
InvalidQuotes",message:"Trailing quote on quoted field is malformed",row:I.length,index:d}),n++}}continue}if(s&&_.length===0&&o.substring(d,d+E)===s){if(p===-1)return L();d=p+b,p=o.indexOf(r,d),i!==-1&&
i<d&&(i=o.indexOf(e,d));continue}if(i!==-1&&(i<p||p===-1)){_.push(o.substring(d,i)),d=i+k,i=o.indexOf(e,d);continue}if(p!==-1){if(_.push(o.substring(d,p)),V(p+b),C&&($(),M))return L();if(l&&I.length>=
l)return L(!0);continue}break}return G();function Z(F){I.push(F),Y=d}function ue(F){var q=0;if(F!==-1){var ee=o.substring(n+1,F);ee&&ee.trimStart()===""&&(q=ee.length)}return q}function G(F){return re||
(typeof F>"u"&&(F=o.substring(d)),_.push(F),d=y,Z(_),C&&$()),L()}function V(F){d=F,Z(_),_=[],p=o.indexOf(r,d)}function L(F){if(t.header&&!c&&I.length&&!T){let q=I[0],ee=Object.create(null),me=new Set(
q),we=!1;for(let ie=0;ie<q.length;ie++){let J=fe(q[ie]);if(w(t.transformHeader)&&(J=t.transformHeader(J,ie)),!ee[J])ee[J]=1,q[ie]=J;else{let he,ye=ee[J];do he=`${J}_${ye}`,ye++;while(me.has(he));me.add(
he),q[ie]=he,ee[J]=ye,we=!0,g===null&&(g={}),g[he]=J}me.add(J)}we&&console.warn("Duplicate headers found and renamed."),T=!0}return{data:I,errors:N,meta:{delimiter:e,linebreak:r,aborted:M,truncated:!!F,
cursor:Y+(c||0),renamedHeaders:g}}}function $(){a(L()),I=[],N=[]}},this.abort=function(){M=!0},this.getCharIndex=function(){return d}}function Oe(){if(!f.WORKERS_SUPPORTED)return!1;var t=z(),e=new v.Worker(
t);return e.onmessage=Te,e.id=te++,Q[e.id]=e,e}function Te(t){var e=t.data,r=Q[e.workerId],s=!1;if(e.error)r.userError(e.error,e.file);else if(e.results&&e.results.data){var a=function(){s=!0,ge(e.workerId,
{data:[],errors:[],meta:{aborted:!0}})},l={abort:a,pause:Re,resume:Re};if(w(r.userStep)){for(var m=0;m<e.results.data.length&&(r.userStep({data:e.results.data[m],errors:e.results.errors,meta:e.results.
meta},l),!s);m++);delete e.results}else w(r.userChunk)&&(r.userChunk(e.results,l,e.file),delete e.results)}e.finished&&!s&&ge(e.workerId,e.results)}function ge(t,e){var r=Q[t];w(r.userComplete)&&r.userComplete(
e),r.terminate(),delete Q[t]}function Re(){throw new Error("Not implemented.")}function xe(t){var e=t.data;if(typeof f.WORKER_ID>"u"&&e&&(f.WORKER_ID=e.workerId),typeof e.input=="string")v.postMessage(
{workerId:f.WORKER_ID,results:f.parse(e.input,e.config),finished:!0});else if(v.File&&e.input instanceof File||e.input instanceof Object){var r=f.parse(e.input,e.config);r&&v.postMessage({workerId:f.WORKER_ID,
results:r,finished:!0})}}function de(t){if(typeof t!="object"||t===null)return t;var e=Array.isArray(t)?[]:{};for(var r in t)e[r]=de(t[r]);return e}function P(t,e){return function(){t.apply(e,arguments)}}
function w(t){return typeof t=="function"}return f})});var Se=Ie(be(),1);import{closeSync as Fe,openSync as Le,readSync as Ee}from"node:fs";var We=[",",";","	","|"],Pe=65536,Me=1<<21;function*He(U,v){for(let z of Ce(U,v))yield*z}function Ne(U,v){let z=[];
for(let A of Ce(U,v))if(z.push(...A)>=100)break;return z}function*Ce(U,v){let z=new Se.default.Parser({delimiter:v,newline:`
`}),[A,K]=["",0];for(let{text:Q,isLast:te}of qe(U)){A+=Q;let{data:f,errors:fe,meta:le}=z.parse(A,0,!te),ce=new Map(fe.map(({row:B,message:H})=>[B,`${H}. Check its quotes.`]));if(yield f.map((B,H)=>({number:K+
H+1,cells:B.map(X=>X.trim()),fault:ce.get(H)})).filter(({cells:B,fault:H})=>H||B.some(Boolean)),K+=f.length,A=A.slice(le.cursor),A.length>Me)return yield[{number:K+1,cells:[],fault:"The row does not e\
nd. Check its quotes."}]}}function*qe(U){let v=Le(U,"r");try{let z=Buffer.alloc(Pe),A=Ee(v,z),K=new TextDecoder({fffe:"utf-16le",feff:"utf-16be"}[z.toString("hex",0,2)]??"utf-8");for(let Q=!1;A>0;A=Ee(
v,z)){let te=K.decode(z.subarray(0,A),{stream:!0});yield{text:te.slice(Q&&te[0]===`
`?1:0).replaceAll(`\r
`,`
`).replaceAll("\r",`
`),isLast:!1},Q=te.endsWith("\r")}yield{text:K.decode(),isLast:!0}}finally{Fe(v)}}export{be as a,We as b,He as c,Ne as d};
