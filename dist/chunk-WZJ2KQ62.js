import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as Re}from"./chunk-KNKA7U5M.js";import{e as pe}from"./chunk-JQVSOES3.js";import{a as xe,b as Ae}from"./chunk-EOWDN356.js";var Ie=Ae((ce,me)=>{(function(U,_){typeof define=="function"&&define.amd?define([],_):typeof me=="object"&&typeof ce<"u"?me.exports=_():U.Papa=_()})(ce,function U(){"use strict";var _=(function(){return typeof self<
"u"?self:typeof window<"u"?window:typeof _<"u"?_:{}})();function Z(){var t=_.URL||_.webkitURL||null,e=U.toString();return d.BLOB_URL||(d.BLOB_URL=t.createObjectURL(new Blob(["var global = (function() \
{ if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=t\
rue; ","(",e,")();"],{type:"text/javascript"})))}var j=!_.document&&!!_.postMessage,ue=_.IS_PAPA_WORKER||!1,oe={},Ce=0,d={};d.parse=Se,d.unparse=be,d.RECORD_SEP="",d.UNIT_SEP="",d.BYTE_ORDER_MARK="\uFEFF",
d.BAD_DELIMITERS=["\r",`
`,'"',d.BYTE_ORDER_MARK],d.WORKERS_SUPPORTED=!j&&!!_.Worker,d.NODE_STREAM_INPUT=1,d.LocalChunkSize=1024*1024*10,d.RemoteChunkSize=1024*1024*5,d.DefaultDelimiter=",",d.Parser=fe,d.ParserHandle=ve,d.NetworkStreamer=
ee,d.FileStreamer=te,d.StringStreamer=Y,d.ReadableStreamStreamer=re,typeof PAPA_BROWSER_CONTEXT>"u"&&(d.DuplexStreamStreamer=se),ue&&(_.onmessage=Te);function ye(t){return t.charCodeAt(0)===65279?t.slice(
1):t}function Se(t,e){e=e||{};var r=e.dynamicTyping||!1;if(E(r)&&(e.dynamicTypingFunction=r,r={}),e.dynamicTyping=r,e.transform=E(e.transform)?e.transform:!1,e.downloadTimeout!==void 0){var s=parseInt(
e.downloadTimeout);if(isNaN(s))throw new Error("Config downloadTimeout value ("+e.downloadTimeout+") not parsable by parseInt(val).");e.downloadTimeout=s}if(e.worker&&d.WORKERS_SUPPORTED){var a=we();a.
userStep=e.step,a.userChunk=e.chunk,a.userComplete=e.complete,a.userError=e.error,e.step=E(e.step),e.chunk=E(e.chunk),e.complete=E(e.complete),e.error=E(e.error),delete e.worker,a.postMessage({input:t,
config:e,workerId:a.id});return}var l=null;return t===d.NODE_STREAM_INPUT&&typeof PAPA_BROWSER_CONTEXT>"u"?(l=new se(e),l.getStream()):(typeof t=="string"?(t=ye(t),e.download?l=new ee(e):l=new Y(e)):t.
readable===!0&&E(t.read)&&E(t.on)?l=new re(e):(_.File&&t instanceof File||t instanceof Object)&&(l=new te(e)),l.stream(t))}function be(t,e){var r=!1,s=!0,a=",",l=`\r
`,m='"',u=m+m,g=!1,T=null,b=!1;P();var f=new RegExp(ie(m),"g");if(typeof t=="string"&&(t=JSON.parse(t)),Array.isArray(t))if(t.length){if(Array.isArray(t[0]))return o(null,t,g);if(typeof t[0]=="object")
return o(T||Object.keys(t[0]),t,g)}else return o(T,t,g);else if(typeof t=="object")return typeof t.data=="string"&&(t.data=JSON.parse(t.data)),Array.isArray(t.data)&&(t.fields||(t.fields=t.meta&&t.meta.
fields||T),t.fields||(t.fields=Array.isArray(t.data[0])?t.fields:typeof t.data[0]=="object"?Object.keys(t.data[0]):[]),!Array.isArray(t.data[0])&&typeof t.data[0]!="object"&&(t.data=[t.data])),o(t.fields||
[],t.data||[],g);throw new Error("Unable to serialize unrecognized input");function P(){if(typeof e=="object"){if(typeof e.delimiter=="string"&&!d.BAD_DELIMITERS.filter(function(y){return e.delimiter.
indexOf(y)!==-1}).length&&(a=e.delimiter),(typeof e.quotes=="boolean"||typeof e.quotes=="function"||Array.isArray(e.quotes))&&(r=e.quotes),(typeof e.skipEmptyLines=="boolean"||typeof e.skipEmptyLines==
"string")&&(g=e.skipEmptyLines),typeof e.newline=="string"&&(l=e.newline),typeof e.quoteChar=="string"&&(m=e.quoteChar,u=m+m),typeof e.header=="boolean"&&(s=e.header),Array.isArray(e.columns)){if(e.columns.
length===0)throw new Error("Option columns is empty");T=e.columns}e.escapeChar!==void 0&&(u=e.escapeChar+m),e.escapeFormulae instanceof RegExp?b=e.escapeFormulae:typeof e.escapeFormulae=="boolean"&&e.
escapeFormulae&&(b=/^[=+\-@\t\r].*$/)}}function o(y,v,C){var S="";typeof y=="string"&&(y=JSON.parse(y)),typeof v=="string"&&(v=JSON.parse(v));var w=Array.isArray(y)&&y.length>0,D=!Array.isArray(v[0]);
if(w&&s){for(var z=0;z<y.length;z++)z>0&&(S+=a),S+=p(y[z],z);v.length>0&&(S+=l)}for(var k=0;k<v.length;k++){var K=w?y.length:v[k].length,W=!1,h=w?Object.keys(v[k]).length===0:v[k].length===0;if(C&&!w&&
(W=C==="greedy"?v[k].join("").trim()==="":v[k].length===1&&(v[k][0]===null||v[k][0]===void 0||v[k][0].length===0)),C==="greedy"&&w){for(var i=[],c=0;c<K;c++){var O=D?y[c]:c;i.push(v[k][O])}W=i.join("").
trim()===""}if(!W){for(var n=0;n<K;n++){n>0&&!h&&(S+=a);var R=w&&D?y[n]:n;S+=p(v[k][R],n)}k<v.length-1&&(!C||K>0&&!h)&&(S+=l)}}return S}function p(y,v){if(typeof y>"u"||y===null)return"";if(y.constructor===
Date)return isNaN(y.getTime())?"":y.toISOString();var C=!1,S=y.toString();b&&typeof y!="number"&&typeof y!="bigint"&&typeof y!="boolean"&&b.test(S)&&(S="'"+S,y=S,C=!0);var w=S.replace(f,u);return C=C||
r===!0||typeof r=="function"&&r(y,v)||Array.isArray(r)&&r[v]||X(w,d.BAD_DELIMITERS)||w.indexOf(a)>-1||S.indexOf(m)>-1||w.charAt(0)===" "||w.charAt(w.length-1)===" ",C?m+w+m:w}function X(y,v){for(var C=0;C<
v.length;C++)if(y.indexOf(v[C])>-1)return!0;return!1}}function q(t){this._handle=null,this._finished=!1,this._completed=!1,this._halted=!1,this._input=null,this._baseIndex=0,this._partialLine="",this.
_rowCount=0,this._start=0,this._nextChunk=null,this.isFirstChunk=!0,this._completeResults={data:[],errors:[],meta:{}},e.call(this,t),this.parseChunk=function(r,s){let a=parseInt(this._config.skipFirstNLines)||
0;if(this.isFirstChunk&&a>0){let b=this._config.newline;if(!b){let P=this._config.quoteChar||'"';b=this._handle.guessLineEndings(r,P)}r=[...r.split(b).slice(a)].join(b)}if(this.isFirstChunk&&E(this._config.
beforeFirstChunk)){var l=this._config.beforeFirstChunk(r);l!==void 0&&(r=l)}this.isFirstChunk=!1,this._halted=!1;var m=this._partialLine+r;this._partialLine="";var u=this._handle.parse(m,this._baseIndex,
!this._finished);if(this._handle.paused()||this._handle.aborted()){this._halted=!0;return}var g=u.meta.cursor;this._finished||(this._partialLine=m.substring(g-this._baseIndex),this._baseIndex=g),u&&u.
data&&(this._rowCount+=u.data.length);var T=this._finished||this._config.preview&&this._rowCount>=this._config.preview;if(ue)_.postMessage({results:u,workerId:d.WORKER_ID,finished:T});else if(E(this._config.
chunk)&&!s){if(this._config.chunk(u,this._handle),this._handle.paused()||this._handle.aborted()){this._halted=!0;return}u=void 0,this._completeResults=void 0}return!this._config.step&&!this._config.chunk&&
(this._completeResults.data=this._completeResults.data.concat(u.data),this._completeResults.errors=this._completeResults.errors.concat(u.errors),this._completeResults.meta=u.meta),!this._completed&&T&&
E(this._config.complete)&&(!u||!u.meta.aborted)&&(this._config.complete(this._completeResults,this._input),this._completed=!0),!T&&(!u||!u.meta.paused)&&this._nextChunk(),u},this._sendError=function(r){
E(this._config.error)?this._config.error(r):ue&&this._config.error&&_.postMessage({workerId:d.WORKER_ID,error:r,finished:!1})};function e(r){var s=he(r);s.chunkSize=parseInt(s.chunkSize),!r.step&&!r.chunk&&
(s.chunkSize=null),this._handle=new ve(s),this._handle.streamer=this,this._config=s}}function ee(t){t=t||{},t.chunkSize||(t.chunkSize=d.RemoteChunkSize),q.call(this,t);var e;j?this._nextChunk=function(){
this._readChunk(),this._chunkLoaded()}:this._nextChunk=function(){this._readChunk()},this.stream=function(s){this._input=s,this._nextChunk()},this._readChunk=function(){if(this._finished){this._chunkLoaded();
return}if(e=new XMLHttpRequest,this._config.withCredentials&&(e.withCredentials=this._config.withCredentials),j||(e.onload=L(this._chunkLoaded,this),e.onerror=L(this._chunkError,this)),e.ontimeout=L(this.
_chunkTimeout,this),e.open(this._config.downloadRequestBody?"POST":"GET",this._input,!j),this._config.downloadTimeout&&!j&&(e.timeout=this._config.downloadTimeout),this._config.downloadRequestHeaders){
var s=this._config.downloadRequestHeaders;for(var a in s)e.setRequestHeader(a,s[a])}if(this._config.chunkSize){var l=this._start+this._config.chunkSize-1;e.setRequestHeader("Range","bytes="+this._start+
"-"+l)}try{e.send(this._config.downloadRequestBody)}catch(m){this._chunkError(m.message)}j&&e.status===0&&this._chunkError()},this._chunkLoaded=function(){if(e.readyState===4){if(e.status<200||e.status>=
400){this._chunkError();return}this._start+=this._config.chunkSize?this._config.chunkSize:e.responseText.length,this._finished=!this._config.chunkSize||this._start>=r(e),this.parseChunk(e.responseText)}},
this._chunkError=function(s){var a=e.statusText||s;this._sendError(new Error(a))},this._chunkTimeout=function(){this._chunkError("Request timed out after "+this._config.downloadTimeout+"ms")};function r(s){
var a=s.getResponseHeader("Content-Range");return a===null?-1:parseInt(a.substring(a.lastIndexOf("/")+1))}}ee.prototype=Object.create(q.prototype),ee.prototype.constructor=ee;function te(t){t=t||{},t.
chunkSize||(t.chunkSize=d.LocalChunkSize),q.call(this,t);var e,r,s=typeof FileReader<"u";this.stream=function(a){this._input=a,r=a.slice||a.webkitSlice||a.mozSlice,s?(e=new FileReader,e.onload=L(this.
_chunkLoaded,this),e.onerror=L(this._chunkError,this)):e=new FileReaderSync,this._nextChunk()},this._nextChunk=function(){!this._finished&&(!this._config.preview||this._rowCount<this._config.preview)&&
this._readChunk()},this._readChunk=function(){var a=this._input;if(this._config.chunkSize){var l=Math.min(this._start+this._config.chunkSize,this._input.size);a=r.call(a,this._start,l)}var m=e.readAsText(
a,this._config.encoding);s||this._chunkLoaded({target:{result:m}})},this._chunkLoaded=function(a){this._start+=this._config.chunkSize,this._finished=!this._config.chunkSize||this._start>=this._input.size,
this.parseChunk(a.target.result)},this._chunkError=function(){this._sendError(e.error)}}te.prototype=Object.create(q.prototype),te.prototype.constructor=te;function Y(t){t=t||{},q.call(this,t);var e;this.
stream=function(r){return e=r,this._nextChunk()},this._nextChunk=function(){if(!this._finished){var r=this._config.chunkSize,s;return r?(s=e.substring(0,r),e=e.substring(r)):(s=e,e=""),this._finished=
!e,this.parseChunk(s)}}}Y.prototype=Object.create(Y.prototype),Y.prototype.constructor=Y;function re(t){t=t||{},q.call(this,t);var e=[],r=!0,s=!1;this.pause=function(){q.prototype.pause.apply(this,arguments),
this._input.pause()},this.resume=function(){q.prototype.resume.apply(this,arguments),this._input.resume()},this.stream=function(a){this._input=a,this._input.on("data",this._streamData),this._input.on(
"end",this._streamEnd),this._input.on("error",this._streamError)},this._checkIsFinished=function(){s&&e.length===1&&(this._finished=!0)},this._nextChunk=function(){this._checkIsFinished(),e.length?this.
parseChunk(e.shift()):r=!0},this._streamData=L(function(a){try{e.push(typeof a=="string"?a:a.toString(this._config.encoding)),r&&(r=!1,this._checkIsFinished(),this.parseChunk(e.shift()))}catch(l){this.
_streamError(l)}},this),this._streamError=L(function(a){this._streamCleanUp(),this._sendError(a)},this),this._streamEnd=L(function(){this._streamCleanUp(),s=!0,this._streamData("")},this),this._streamCleanUp=
L(function(){this._input.removeListener("data",this._streamData),this._input.removeListener("end",this._streamEnd),this._input.removeListener("error",this._streamError)},this)}re.prototype=Object.create(
q.prototype),re.prototype.constructor=re;function se(t){var e=xe("stream").Duplex,r=he(t),s=!0,a=!1,l=[],m=null;this._onCsvData=function(u){var g=u.data;!m.push(g)&&!this._handle.paused()&&this._handle.
pause()},this._onCsvComplete=function(){m.push(null)},r.step=L(this._onCsvData,this),r.complete=L(this._onCsvComplete,this),q.call(this,r),this._nextChunk=function(){a&&l.length===1&&(this._finished=!0),
l.length?l.shift()():s=!0},this._addToParseQueue=function(u,g){l.push(L(function(){if(this.parseChunk(typeof u=="string"?u:u.toString(r.encoding)),E(g))return g()},this)),s&&(s=!1,this._nextChunk())},
this._onRead=function(){this._handle.paused()&&this._handle.resume()},this._onWrite=function(u,g,T){this._addToParseQueue(u,T)},this._onWriteComplete=function(){a=!0,this._addToParseQueue("")},this.getStream=
function(){return m},m=new e({readableObjectMode:!0,decodeStrings:!1,read:L(this._onRead,this),write:L(this._onWrite,this)}),m.once("finish",L(this._onWriteComplete,this))}typeof PAPA_BROWSER_CONTEXT>
"u"&&(se.prototype=Object.create(q.prototype),se.prototype.constructor=se);function ve(t){var e=Math.pow(2,53),r=-e,s=/^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/,a=/^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/,
l=this,m=0,u=0,g,T,b=!1,f=!1,P,o=[],p={data:[],errors:[],meta:{}};if(E(t.step)){var X=t.step;t.step=function(h){if(p=h,S())C();else{if(C(),p.data.length===0)return;m+=h.data.length,t.preview&&m>t.preview?
T.abort():(p.data=p.data[0],X(p,l))}}}this.parse=function(h,i,c){var O=t.quoteChar||'"';if(t.newline||(t.newline=this.guessLineEndings(h,O)),P=!1,t.delimiter)E(t.delimiter)&&(t.delimiter=t.delimiter(h),
p.meta.delimiter=t.delimiter);else{var n=K(h,t.newline,t.skipEmptyLines,t.comments,t.delimitersToGuess);n.successful?t.delimiter=n.bestDelimiter:(P=!0,t.delimiter=d.DefaultDelimiter),p.meta.delimiter=
t.delimiter}var R=he(t);return R.header=S(),t.preview&&t.header&&R.preview++,g=h,T=new fe(R),p=T.parse(g,i,c),C(),b?{meta:{paused:!0}}:p||{meta:{paused:!1}}},this.paused=function(){return b},this.pause=
function(){b=!0,T.abort(),g=E(t.chunk)?"":g.substring(T.getCharIndex())},this.resume=function(){l.streamer._halted?(b=!1,l.streamer.parseChunk(g,!0)):setTimeout(l.resume,3)},this.aborted=function(){return f},
this.abort=function(){f=!0,T.abort(),p.meta.aborted=!0,E(t.complete)&&t.complete(p),g=""},this.guessLineEndings=function(h,i){h=h.substring(0,1024*1024);var c=new RegExp(ie(i)+"([^]*?)"+ie(i),"gm");h=
h.replace(c,"");var O=h.split("\r"),n=h.split(`
`),R=n.length>1&&n[0].length<O[0].length;if(O.length===1||R)return`
`;for(var A=0,x=0;x<O.length;x++)O[x][0]===`
`&&A++;return A>=O.length/2?`\r
`:"\r"};function y(h){return t.skipEmptyLines==="greedy"?h.join("").trim()==="":h.length===1&&h[0].length===0}function v(h){if(s.test(h)){var i=parseFloat(h);if(i>r&&i<e)return!0}return!1}function C(){
return p&&P&&(W("Delimiter","UndetectableDelimiter","Unable to auto-detect delimiting character; defaulted to '"+d.DefaultDelimiter+"'"),P=!1),t.skipEmptyLines&&(p.data=p.data.filter(function(h){return!y(
h)})),S()&&w(),k()}function S(){return t.header&&o.length===0}function w(){if(!p)return;function h(c){o.push(c)}if(Array.isArray(p.data[0])){for(var i=0;S()&&i<p.data.length;i++)p.data[i].forEach(h);p.
data.splice(0,1)}else p.data.forEach(h)}function D(h){return t.dynamicTypingFunction&&t.dynamicTyping[h]===void 0&&(t.dynamicTyping[h]=t.dynamicTypingFunction(h)),(t.dynamicTyping[h]||t.dynamicTyping)===
!0}function z(h,i){return D(h)?i==="true"||i==="TRUE"?!0:i==="false"||i==="FALSE"?!1:v(i)?parseFloat(i):a.test(i)?new Date(i):i===""?null:i:i}function k(){if(!p||!t.header&&!t.dynamicTyping&&!t.transform)
return p;function h(c,O){var n=t.header?{}:[],R;for(R=0;R<c.length;R++){var A=R,x=c[R];t.header&&(A=R>=o.length?"__parsed_extra":o[R]),t.transform&&(x=t.transform(x,A)),x=z(A,x),A==="__parsed_extra"?(n[A]=
n[A]||[],n[A].push(x)):n[A]=x}return t.header&&(R>o.length?W("FieldMismatch","TooManyFields","Too many fields: expected "+o.length+" fields but parsed "+R,u+O):R<o.length&&W("FieldMismatch","TooFewFie\
lds","Too few fields: expected "+o.length+" fields but parsed "+R,u+O)),n}var i=1;return!p.data.length||Array.isArray(p.data[0])?(p.data=p.data.map(h),i=p.data.length):p.data=h(p.data,0),t.header&&p.meta&&
(p.meta.fields=o),u+=i,p}function K(h,i,c,O,n){var R,A,x,V;n=n||[",","	","|",";",d.RECORD_SEP,d.UNIT_SEP];for(var B=0;B<n.length;B++){var ne=n[B],$=0,J=0,F=0;x=void 0;for(var N=new fe({comments:O,delimiter:ne,
newline:i,preview:10}).parse(h),I=0;I<N.data.length;I++){if(c&&y(N.data[I])){F++;continue}var M=N.data[I].length;if(J+=M,typeof x>"u"){x=M;continue}else M>0&&($+=Math.abs(M-x),x=M)}N.data.length>0&&(J/=
N.data.length-F),J>1.99&&(typeof A>"u"||$<A||$===A&&J>V)&&(A=$,R=ne,V=J)}return t.delimiter=R,{successful:!!R,bestDelimiter:R}}function W(h,i,c,O){var n={type:h,code:i,message:c};O!==void 0&&(n.row=O),
p.errors.push(n)}}function ie(t){return t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function fe(t){t=t||{};var e=t.delimiter,r=t.newline,s=t.comments,a=t.step,l=t.preview,m=t.fastMode,u,g=null,T=!1;t.quoteChar===
void 0||t.quoteChar===null?u='"':u=t.quoteChar;var b=u;if(t.escapeChar!==void 0&&(b=t.escapeChar),(typeof e!="string"||e===""||d.BAD_DELIMITERS.indexOf(e)>-1)&&(e=","),s===e)throw new Error("Comment c\
haracter same as delimiter");s===!0?s="#":(typeof s!="string"||d.BAD_DELIMITERS.indexOf(s)>-1)&&(s=!1),r!==`
`&&r!=="\r"&&r!==`\r
`&&(r=`
`);var f=0,P=!1;this.parse=function(o,p,X){if(typeof o!="string")throw new Error("Input must be a string");var y=o.length,v=e.length,C=r.length,S=s.length,w=E(a);f=0;var D=[],z=[],k=[],K=0;if(!o)return F();
if(m||m!==!1&&o.indexOf(u)===-1){for(var W=o.split(r),h=0;h<W.length;h++){if(k=W[h],f+=k.length,h!==W.length-1)f+=r.length;else if(X)return F();if(!(s&&k.substring(0,S)===s)){if(w){if(D=[],B(k.split(e)),
N(),P)return F()}else B(k.split(e));if(l&&h>=l)return D=D.slice(0,l),F(!0)}}return F()}for(var i=o.indexOf(e,f),c=o.indexOf(r,f),O=new RegExp(ie(b)+ie(u),"g"),n=o.indexOf(u,f);;){if(o[f]===u){for(n=f,
f++;;){if(n=o.indexOf(u,n+1),n===-1)return X||z.push({type:"Quotes",code:"MissingQuotes",message:"Quoted field unterminated",row:D.length,index:f}),$();if(n===y-1){var R=o.substring(f,n).replace(O,u);
return $(R)}if(u===b&&o[n+1]===b){n++;continue}if(!(u!==b&&n!==0&&o[n-1]===b)){i!==-1&&i<n+1&&(i=o.indexOf(e,n+1)),c!==-1&&c<n+1&&(c=o.indexOf(r,n+1));var A=c===-1?i:Math.min(i,c),x=ne(A);if(o.substr(
n+1+x,v)===e){k.push(o.substring(f,n).replace(O,u)),f=n+1+x+v,o[n+1+x+v]!==u&&(n=o.indexOf(u,f)),i!==-1&&i<f&&(i=o.indexOf(e,f)),c!==-1&&c<f&&(c=o.indexOf(r,f));break}var V=ne(c);if(o.substring(n+1+V,
n+1+V+C)===r){if(k.push(o.substring(f,n).replace(O,u)),J(n+1+V+C),i!==-1&&i<f&&(i=o.indexOf(e,f)),n=o.indexOf(u,f),w&&(N(),P))return F();if(l&&D.length>=l)return F(!0);break}z.push({type:"Quotes",code:"\
InvalidQuotes",message:"Trailing quote on quoted field is malformed",row:D.length,index:f}),n++}}continue}if(s&&k.length===0&&o.substring(f,f+S)===s){if(c===-1)return F();f=c+C,c=o.indexOf(r,f),i!==-1&&
i<f&&(i=o.indexOf(e,f));continue}if(i!==-1&&(i<c||c===-1)){k.push(o.substring(f,i)),f=i+v,i=o.indexOf(e,f);continue}if(c!==-1){if(k.push(o.substring(f,c)),J(c+C),w&&(N(),P))return F();if(l&&D.length>=
l)return F(!0);continue}break}return $();function B(I){D.push(I),K=f}function ne(I){var M=0;if(I!==-1){var Q=o.substring(n+1,I);Q&&Q.trimStart()===""&&(M=Q.length)}return M}function $(I){return X||(typeof I>
"u"&&(I=o.substring(f)),k.push(I),f=y,B(k),w&&N()),F()}function J(I){f=I,B(k),k=[],c=o.indexOf(r,f)}function F(I){if(t.header&&!p&&D.length&&!T){let M=D[0],Q=Object.create(null),de=new Set(M),ge=!1;for(let G=0;G<
M.length;G++){let H=ye(M[G]);if(E(t.transformHeader)&&(H=t.transformHeader(H,G)),!Q[H])Q[H]=1,M[G]=H;else{let ae,le=Q[H];do ae=`${H}_${le}`,le++;while(de.has(ae));de.add(ae),M[G]=ae,Q[H]=le,ge=!0,g===
null&&(g={}),g[ae]=H}de.add(H)}ge&&console.warn("Duplicate headers found and renamed."),T=!0}return{data:D,errors:z,meta:{delimiter:e,linebreak:r,aborted:P,truncated:!!I,cursor:K+(p||0),renamedHeaders:g}}}
function N(){a(F()),D=[],z=[]}},this.abort=function(){P=!0},this.getCharIndex=function(){return f}}function we(){if(!d.WORKERS_SUPPORTED)return!1;var t=Z(),e=new _.Worker(t);return e.onmessage=Oe,e.id=
Ce++,oe[e.id]=e,e}function Oe(t){var e=t.data,r=oe[e.workerId],s=!1;if(e.error)r.userError(e.error,e.file);else if(e.results&&e.results.data){var a=function(){s=!0,ke(e.workerId,{data:[],errors:[],meta:{
aborted:!0}})},l={abort:a,pause:_e,resume:_e};if(E(r.userStep)){for(var m=0;m<e.results.data.length&&(r.userStep({data:e.results.data[m],errors:e.results.errors,meta:e.results.meta},l),!s);m++);delete e.
results}else E(r.userChunk)&&(r.userChunk(e.results,l,e.file),delete e.results)}e.finished&&!s&&ke(e.workerId,e.results)}function ke(t,e){var r=oe[t];E(r.userComplete)&&r.userComplete(e),r.terminate(),
delete oe[t]}function _e(){throw new Error("Not implemented.")}function Te(t){var e=t.data;if(typeof d.WORKER_ID>"u"&&e&&(d.WORKER_ID=e.workerId),typeof e.input=="string")_.postMessage({workerId:d.WORKER_ID,
results:d.parse(e.input,e.config),finished:!0});else if(_.File&&e.input instanceof File||e.input instanceof Object){var r=d.parse(e.input,e.config);r&&_.postMessage({workerId:d.WORKER_ID,results:r,finished:!0})}}
function he(t){if(typeof t!="object"||t===null)return t;var e=Array.isArray(t)?[]:{};for(var r in t)e[r]=he(t[r]);return e}function L(t,e){return function(){t.apply(e,arguments)}}function E(t){return typeof t==
"function"}return d})});import{existsSync as Ee,statSync as De}from"node:fs";function Me(U,_,Z="Paths are relative to the spec."){return Ee(U)?De(U).isFile()?void 0:pe`${_} is not a file. Name one in it.`:pe`there is no file ${_}. ${Z}`}function ze(U,_){let Z=[_,_.normalize("N\
FC"),_.normalize("NFD")].map(j=>Re(U,j));return Z.find(Ee)??Z[0]}export{Me as a,ze as b,Ie as c};
