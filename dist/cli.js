#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as st}from"./chunk-TGNZ2OMH.js";import{a as at}from"./chunk-CQJLVUDK.js";import{a as ht}from"./chunk-VOE6FGZK.js";import{a as ut}from"./chunk-6R4BHMRX.js";import{a as S,
b as T,c as ot}from"./chunk-RVJMEL3M.js";import{d as V}from"./chunk-S7A2NC5F.js";import{e as W}from"./chunk-2WIBGGCN.js";import{a as C,c as j,f as v}from"./chunk-PTRDDGIT.js";import{
a as E,d as F}from"./chunk-WCDVIEFT.js";import{a as $,b as x,d as Nt}from"./chunk-EOWDN356.js";var H=x(N=>{var k=class extends Error{constructor(t,e,i){super(i),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=e,this.exitCode=t,this.nestedError=void 0}},G=class extends k{constructor(t){
super(1,"commander.invalidArgument",t),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};N.CommanderError=k;N.InvalidArgumentError=G});var P=x(M=>{var{InvalidArgumentError:qt}=H(),q=class{constructor(t,e){switch(this.description=e||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.
argChoices=void 0,t[0]){case"<":this.required=!0,this._name=t.slice(1,-1);break;case"[":this.required=!1,this._name=t.slice(1,-1);break;default:this.required=!0,this._name=t;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}default(t,e){return this.defaultValue=
t,this.defaultValueDescription=e,this}argParser(t){return this.parseArg=t,this}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.argChoices.includes(e))throw new qt(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function Mt(o){
let t=o.name()+(o.variadic===!0?"...":"");return o.required?"<"+t+">":"["+t+"]"}M.Argument=q;M.humanReadableArgName=Mt});var U=x(L=>{var{humanReadableArgName:Rt}=P(),R=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){
this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){let e=t.commands.filter(n=>!n._hidden),i=t._getHelpCommand();return i&&!i._hidden&&e.push(i),this.sortSubcommands&&e.sort((n,r)=>n.name().
localeCompare(r.name())),e}compareOptions(t,e){let i=n=>n.short?n.short.replace(/^-/,""):n.long.replace(/^--/,"");return i(t).localeCompare(i(e))}visibleOptions(t){let e=t.options.filter(n=>!n.hidden),
i=t._getHelpOption();if(i&&!i.hidden){let n=i.short&&t._findOption(i.short),r=i.long&&t._findOption(i.long);!n&&!r?e.push(i):i.long&&!r?e.push(t.createOption(i.long,i.description)):i.short&&!n&&e.push(
t.createOption(i.short,i.description))}return this.sortOptions&&e.sort(this.compareOptions),e}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];let e=[];for(let i=t.parent;i;i=i.parent){let n=i.
options.filter(r=>!r.hidden);e.push(...n)}return this.sortOptions&&e.sort(this.compareOptions),e}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(e=>{e.description=e.description||
t._argsDescription[e.name()]||""}),t.registeredArguments.find(e=>e.description)?t.registeredArguments:[]}subcommandTerm(t){let e=t.registeredArguments.map(i=>Rt(i)).join(" ");return t._name+(t._aliases[0]?
"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(e?" "+e:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,e){return e.visibleCommands(t).reduce((i,n)=>Math.
max(i,this.displayWidth(e.styleSubcommandTerm(e.subcommandTerm(n)))),0)}longestOptionTermLength(t,e){return e.visibleOptions(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(
n)))),0)}longestGlobalOptionTermLength(t,e){return e.visibleGlobalOptions(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(n)))),0)}longestArgumentTermLength(t,e){return e.
visibleArguments(t).reduce((i,n)=>Math.max(i,this.displayWidth(e.styleArgumentTerm(e.argumentTerm(n)))),0)}commandUsage(t){let e=t._name;t._aliases[0]&&(e=e+"|"+t._aliases[0]);let i="";for(let n=t.parent;n;n=
n.parent)i=n.name()+" "+i;return i+e+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){let e=[];if(t.argChoices&&
e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&e.push(`default: ${t.defaultValueDescription||
JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&e.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&e.push(`env: ${t.envVar}`),e.length>0){let i=`(${e.join(", ")})`;
return t.description?`${t.description} ${i}`:i}return t.description}argumentDescription(t){let e=[];if(t.argChoices&&e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==
void 0&&e.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),e.length>0){let i=`(${e.join(", ")})`;return t.description?`${t.description} ${i}`:i}return t.description}formatItemList(t,e,i){
return e.length===0?[]:[i.styleTitle(t),...e,""]}groupItems(t,e,i){let n=new Map;return t.forEach(r=>{let s=i(r);n.has(s)||n.set(s,[])}),e.forEach(r=>{let s=i(r);n.has(s)||n.set(s,[]),n.get(s).push(r)}),
n}formatHelp(t,e){let i=e.padWidth(t,e),n=e.helpWidth??80;function r(u,c){return e.formatItem(u,i,c,e)}let s=[`${e.styleTitle("Usage:")} ${e.styleUsage(e.commandUsage(t))}`,""],a=e.commandDescription(
t);a.length>0&&(s=s.concat([e.boxWrap(e.styleCommandDescription(a),n),""]));let l=e.visibleArguments(t).map(u=>r(e.styleArgumentTerm(e.argumentTerm(u)),e.styleArgumentDescription(e.argumentDescription(
u))));if(s=s.concat(this.formatItemList("Arguments:",l,e)),this.groupItems(t.options,e.visibleOptions(t),u=>u.helpGroupHeading??"Options:").forEach((u,c)=>{let b=u.map(O=>r(e.styleOptionTerm(e.optionTerm(
O)),e.styleOptionDescription(e.optionDescription(O))));s=s.concat(this.formatItemList(c,b,e))}),e.showGlobalOptions){let u=e.visibleGlobalOptions(t).map(c=>r(e.styleOptionTerm(e.optionTerm(c)),e.styleOptionDescription(
e.optionDescription(c))));s=s.concat(this.formatItemList("Global Options:",u,e))}return this.groupItems(t.commands,e.visibleCommands(t),u=>u.helpGroup()||"Commands:").forEach((u,c)=>{let b=u.map(O=>r(
e.styleSubcommandTerm(e.subcommandTerm(O)),e.styleSubcommandDescription(e.subcommandDescription(O))));s=s.concat(this.formatItemList(c,b,e))}),s.join(`
`)}displayWidth(t){return lt(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e==="[command]"?this.styleSubcommandText(e):e[0]==="["||e[0]===
"<"?this.styleArgumentText(e):this.styleCommandText(e)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){
return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){
return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e[0]==="["||e[0]==="<"?this.styleArgumentText(e):this.styleSubcommandText(e)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(
t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,e){return Math.max(e.longestOptionTermLength(t,e),e.longestGlobalOptionTermLength(
t,e),e.longestSubcommandTermLength(t,e),e.longestArgumentTermLength(t,e))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,e,i,n){let s=" ".repeat(2);if(!i)return s+t;let a=t.padEnd(e+t.length-
n.displayWidth(t)),l=2,h=(this.helpWidth??80)-e-l-2,u;return h<this.minWidthToWrap||n.preformatted(i)?u=i:u=n.boxWrap(i,h).replace(/\n/g,`
`+" ".repeat(e+l)),s+a+" ".repeat(l)+u.replace(/\n/g,`
${s}`)}boxWrap(t,e){if(e<this.minWidthToWrap)return t;let i=t.split(/\r\n|\n/),n=/[\s]*[^\s]+/g,r=[];return i.forEach(s=>{let a=s.match(n);if(a===null){r.push("");return}let l=[a.shift()],p=this.displayWidth(
l[0]);a.forEach(h=>{let u=this.displayWidth(h);if(p+u<=e){l.push(h),p+=u;return}r.push(l.join(""));let c=h.trimStart();l=[c],p=this.displayWidth(c)}),r.push(l.join(""))}),r.join(`
`)}};function lt(o){let t=/\x1b\[\d*(;\d*)*m/g;return o.replace(t,"")}L.Help=R;L.stripColor=lt});var K=x(J=>{var{InvalidArgumentError:Lt}=H(),B=class{constructor(t,e){this.flags=t,this.description=e||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(
t),this.mandatory=!1;let i=Ut(t);this.short=i.shortFlag,this.long=i.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,e){return this.
defaultValue=t,this.defaultValueDescription=e,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let e=t;return typeof t=="\
string"&&(e={[t]:!0}),this.implied=Object.assign(this.implied||{},e),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,
this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.
argChoices.includes(e))throw new Lt(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?pt(this.name().replace(/^no-/,"")):pt(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},Y=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(e=>{e.negate?this.negativeOptions.
set(e.attributeName(),e):this.positiveOptions.set(e.attributeName(),e)}),this.negativeOptions.forEach((e,i)=>{this.positiveOptions.has(i)&&this.dualOptions.add(i)})}valueFromOption(t,e){let i=e.attributeName();
if(!this.dualOptions.has(i))return!0;let n=this.negativeOptions.get(i).presetArg,r=n!==void 0?n:!1;return e.negate===(r===t)}};function pt(o){return o.split("-").reduce((t,e)=>t+e[0].toUpperCase()+e.slice(
1))}function Ut(o){let t,e,i=/^-[^-]$/,n=/^--[^-]/,r=o.split(/[ |,]+/).concat("guard");if(i.test(r[0])&&(t=r.shift()),n.test(r[0])&&(e=r.shift()),!t&&i.test(r[0])&&(t=r.shift()),!t&&n.test(r[0])&&(t=e,
e=r.shift()),r[0].startsWith("-")){let s=r[0],a=`option creation failed due to '${s}' in option flags '${o}'`;throw/^-[^-][^-]/.test(s)?new Error(`${a}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):i.test(s)?new Error(`${a}
- too many short flags`):n.test(s)?new Error(`${a}
- too many long flags`):new Error(`${a}
- unrecognised flag format`)}if(t===void 0&&e===void 0)throw new Error(`option creation failed due to no flags found in '${o}'.`);return{shortFlag:t,longFlag:e}}J.Option=B;J.DualOptions=Y});var dt=x(ct=>{function Bt(o,t){if(Math.abs(o.length-t.length)>3)return Math.max(o.length,t.length);let e=[];for(let i=0;i<=o.length;i++)e[i]=[i];for(let i=0;i<=t.length;i++)e[0][i]=i;for(let i=1;i<=t.
length;i++)for(let n=1;n<=o.length;n++){let r=1;o[n-1]===t[i-1]?r=0:r=1,e[n][i]=Math.min(e[n-1][i]+1,e[n][i-1]+1,e[n-1][i-1]+r),n>1&&i>1&&o[n-1]===t[i-2]&&o[n-2]===t[i-1]&&(e[n][i]=Math.min(e[n][i],e[n-
2][i-2]+1))}return e[o.length][t.length]}function Yt(o,t){if(!t||t.length===0)return"";t=Array.from(new Set(t));let e=o.startsWith("--");e&&(o=o.slice(2),t=t.map(s=>s.slice(2)));let i=[],n=3,r=.4;return t.
forEach(s=>{if(s.length<=1)return;let a=Bt(o,s),l=Math.max(o.length,s.length);(l-a)/l>r&&(a<n?(n=a,i=[s]):a===n&&i.push(s))}),i.sort((s,a)=>s.localeCompare(a)),e&&(i=i.map(s=>`--${s}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}ct.suggestSimilar=Yt});var _t=x(tt=>{var Jt=$("node:events").EventEmitter,X=$("node:child_process"),w=$("node:path"),D=$("node:fs"),d=$("node:process"),{Argument:Kt,humanReadableArgName:Xt}=P(),{CommanderError:Q}=H(),{Help:Qt,
stripColor:Zt}=U(),{Option:mt,DualOptions:zt}=K(),{suggestSimilar:ft}=dt(),Z=class o extends Jt{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this.
_allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},
this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this.
_exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,
this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>d.stdout.write(e),writeErr:e=>d.stderr.write(e),outputError:(e,i)=>i(
e),getOutHelpWidth:()=>d.stdout.isTTY?d.stdout.columns:void 0,getErrHelpWidth:()=>d.stderr.isTTY?d.stderr.columns:void 0,getOutHasColors:()=>z()??(d.stdout.isTTY&&d.stdout.hasColors?.()),getErrHasColors:()=>z()??
(d.stderr.isTTY&&d.stderr.hasColors?.()),stripColor:e=>Zt(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=
void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=
t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,
this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,
this}_getCommandAndAncestors(){let t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let n=e,r=i;typeof n=="object"&&n!==null&&(r=n,n=null),r=r||{};let[,s,a]=t.match(/([^ ]+) *(.*)/),
l=this.createCommand(s);return n&&(l.description(n),l._executableHandler=!0),r.isDefault&&(this._defaultCommandName=l._name),l._hidden=!!(r.noHelp||r.hidden),l._executableFile=r.executableFile||null,a&&
l.arguments(a),this._registerCommand(l),l.parent=this,l.copyInheritedSettings(this),n?this:l}createCommand(t){return new o(t)}createHelp(){return Object.assign(new Qt,this.configureHelp())}configureHelp(t){
return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},
this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)
throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,e){return new Kt(t,e)}argument(t,e,i,n){let r=this.createArgument(t,e);return typeof i=="function"?r.default(n).argParser(i):r.default(i),this.addArgument(
r),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){let e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument c\
an be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let i=t??"help [command]",[
,n,r]=i.match(/([^ ]+) *(.*)/),s=e??"display help for command",a=this.createCommand(n);return a.helpOption(!1),r&&a.arguments(r),s&&a.description(s),this._addImplicitHelpCommand=!0,this._helpCommand=a,
(t||e)&&this._initCommandGroup(a),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){
let i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new Q(t,e,i)),d.exit(t)}action(t){let e=i=>{let n=this.registeredArguments.length,r=i.
slice(0,n);return this._storeOptionsAsProperties?r[n]=this:r[n]=this.opts(),r.push(this),t.apply(this,r)};return this._actionHandler=e,this}createOption(t,e){return new mt(t,e)}_callParseArg(t,e,i,n){
try{return t.parseArg(e,i)}catch(r){if(r.code==="commander.invalidArgument"){let s=`${n} ${r.message}`;this.error(s,{exitCode:r.exitCode,code:r.code})}throw r}}_registerOption(t){let e=t.short&&this._findOption(
t.short)||t.long&&this._findOption(t.long);if(e){let i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${i}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){let e=n=>[n.name()].concat(n.aliases()),i=e(t).find(n=>this._findCommand(n));if(i){let n=e(this.
_findCommand(i)).join("|"),r=e(t).join("|");throw new Error(`cannot add command '${r}' as already have command '${n}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);let e=t.name(),i=t.attributeName();if(t.negate){let r=t.long.replace(/^--no-/,"--");this._findOption(r)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.
defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");let n=(r,s,a)=>{r==null&&t.presetArg!==void 0&&(r=t.presetArg);let l=this.getOptionValue(i);r!==null&&t.parseArg?r=this.
_callParseArg(t,r,l,s):r!==null&&t.variadic&&(r=t._collectValue(r,l)),r==null&&(t.negate?r=!1:t.isBoolean()||t.optional?r=!0:r=""),this.setOptionValueWithSource(i,r,a)};return this.on("option:"+e,r=>{
let s=`error: option '${t.flags}' argument '${r}' is invalid.`;n(r,s,"cli")}),t.envVar&&this.on("optionEnv:"+e,r=>{let s=`error: option '${t.flags}' value '${r}' from env '${t.envVar}' is invalid.`;n(
r,s,"env")}),this}_optionEx(t,e,i,n,r){if(typeof e=="object"&&e instanceof mt)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let s=this.createOption(
e,i);if(s.makeOptionMandatory(!!t.mandatory),typeof n=="function")s.default(r).argParser(n);else if(n instanceof RegExp){let a=n;n=(l,p)=>{let h=a.exec(l);return h?h[0]:p},s.default(r).argParser(n)}else
s.default(n);return this.addOption(s)}option(t,e,i,n){return this._optionEx({},t,e,i,n)}requiredOption(t,e,i,n){return this._optionEx({mandatory:!0},t,e,i,n)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(
t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){d.versions?.electron&&(e.from="electron");let n=d.execArgv??[];(n.includes("-e")||n.includes("--eval")||n.includes(
"-p")||n.includes("--print"))&&(e.from="eval")}t===void 0&&(t=d.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":d.defaultApp?
(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}return!this.
_name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return this._parseCommand([],i),
this}async parseAsync(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.
restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this.
_storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(D.existsSync(t))return;let n=e?`searched for l\
ocal subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",r=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${n}`;throw new Error(r)}_executeSubCommand(t,e){e=e.slice();let i=!1,n=[".js",".ts",".tsx",".mjs",".cjs"];function r(h,u){let c=w.resolve(h,u);if(D.existsSync(c))return c;if(n.includes(w.extname(u)))
return;let b=n.find(O=>D.existsSync(`${c}${O}`));if(b)return`${c}${b}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let s=t._executableFile||`${this._name}-${t._name}`,a=this.
_executableDir||"";if(this._scriptPath){let h;try{h=D.realpathSync(this._scriptPath)}catch{h=this._scriptPath}a=w.resolve(w.dirname(h),a)}if(a){let h=r(a,s);if(!h&&!t._executableFile&&this._scriptPath){
let u=w.basename(this._scriptPath,w.extname(this._scriptPath));u!==this._name&&(h=r(a,`${u}-${t._name}`))}s=h||s}i=n.includes(w.extname(s));let l;d.platform!=="win32"?i?(e.unshift(s),e=gt(d.execArgv).
concat(e),l=X.spawn(d.argv[0],e,{stdio:"inherit"})):l=X.spawn(s,e,{stdio:"inherit"}):(this._checkForMissingExecutable(s,a,t._name),e.unshift(s),e=gt(d.execArgv).concat(e),l=X.spawn(d.execPath,e,{stdio:"\
inherit"})),l.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(u=>{d.on(u,()=>{l.killed===!1&&l.exitCode===null&&l.kill(u)})});let p=this._exitCallback;l.on("close",h=>{h=h??1,p?p(new Q(
h,"commander.executeSubCommandAsync","(close)")):d.exit(h)}),l.on("error",h=>{if(h.code==="ENOENT")this._checkForMissingExecutable(s,a,t._name);else if(h.code==="EACCES")throw new Error(`'${s}' not ex\
ecutable`);if(!p)d.exit(1);else{let u=new Q(1,"commander.executeSubCommandAsync","(error)");u.nestedError=h,p(u)}}),this.runningCommand=l}_dispatchSubcommand(t,e,i){let n=this._findCommand(t);n||this.
help({error:!0}),n._prepareForParse();let r;return r=this._chainOrCallSubCommandHook(r,n,"preSubcommand"),r=this._chainOrCall(r,()=>{if(n._executableHandler)this._executeSubCommand(n,e.concat(i));else
return n._parseCommand(e,i)}),r}_dispatchHelpCommand(t){t||this.help();let e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??
this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){let t=(i,n,r)=>{
let s=n;if(n!==null&&i.parseArg){let a=`error: command-argument value '${n}' is invalid for argument '${i.name()}'.`;s=this._callParseArg(i,n,r,a)}return s};this._checkNumberOfArguments();let e=[];this.
registeredArguments.forEach((i,n)=>{let r=i.defaultValue;i.variadic?n<this.args.length?(r=this.args.slice(n),i.parseArg&&(r=r.reduce((s,a)=>t(i,a,s),i.defaultValue))):r===void 0&&(r=[]):n<this.args.length&&
(r=this.args[n],i.parseArg&&(r=t(i,r,i.defaultValue))),e[n]=r}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t,n=[];
return this._getCommandAndAncestors().reverse().filter(r=>r._lifeCycleHooks[e]!==void 0).forEach(r=>{r._lifeCycleHooks[e].forEach(s=>{n.push({hookedCommand:r,callback:s})})}),e==="postAction"&&n.reverse(),
n.forEach(r=>{i=this._chainOrCall(i,()=>r.callback(r.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let n=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(r=>{n=this.
_chainOrCall(n,()=>r(this,e))}),n}_parseCommand(t,e){let i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this.
_findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),
this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let n=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},r=`command:${this.name()}`;
if(this._actionHandler){n(),this._processArguments();let s;return s=this._chainOrCallHooks(s,"preAction"),s=this._chainOrCall(s,()=>this._actionHandler(this.processedArgs)),this.parent&&(s=this._chainOrCall(
s,()=>{this.parent.emit(r,t,e)})),s=this._chainOrCallHooks(s,"postAction"),s}if(this.parent?.listenerCount(r))n(),this._processArguments(),this.parent.emit(r,t,e);else if(t.length){if(this._findCommand(
"*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(n(),this._processArguments())}else this.commands.length?
(n(),this.help({error:!0})):(n(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){let t=this.
options.filter(i=>{let n=i.attributeName();return this.getOptionValue(n)===void 0?!1:this.getOptionValueSource(n)!=="default"});t.filter(i=>i.conflictsWith.length>0).forEach(i=>{let n=t.find(r=>i.conflictsWith.
includes(r.attributeName()));n&&this._conflictingOption(i,n)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){let e=[],
i=[],n=e;function r(h){return h.length>1&&h[0]==="-"}let s=h=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(h)?!this._getCommandAndAncestors().some(u=>u.options.map(c=>c.short).some(c=>/^-\d$/.test(c))):!1,a=null,
l=null,p=0;for(;p<t.length||l;){let h=l??t[p++];if(l=null,h==="--"){n===i&&n.push(h),n.push(...t.slice(p));break}if(a&&(!r(h)||s(h))){this.emit(`option:${a.name()}`,h);continue}if(a=null,r(h)){let u=this.
_findOption(h);if(u){if(u.required){let c=t[p++];c===void 0&&this.optionMissingArgument(u),this.emit(`option:${u.name()}`,c)}else if(u.optional){let c=null;p<t.length&&(!r(t[p])||s(t[p]))&&(c=t[p++]),
this.emit(`option:${u.name()}`,c)}else this.emit(`option:${u.name()}`);a=u.variadic?u:null;continue}}if(h.length>2&&h[0]==="-"&&h[1]!=="-"){let u=this._findOption(`-${h[1]}`);if(u){u.required||u.optional&&
this._combineFlagAndOptionalValue?this.emit(`option:${u.name()}`,h.slice(2)):(this.emit(`option:${u.name()}`),l=`-${h.slice(2)}`);continue}}if(/^--[^=]+=/.test(h)){let u=h.indexOf("="),c=this._findOption(
h.slice(0,u));if(c&&(c.required||c.optional)){this.emit(`option:${c.name()}`,h.slice(u+1));continue}}if(n===e&&r(h)&&!(this.commands.length===0&&s(h))&&(n=i),(this._enablePositionalOptions||this._passThroughOptions)&&
e.length===0&&i.length===0){if(this._findCommand(h)){e.push(h),i.push(...t.slice(p));break}else if(this._getHelpCommand()&&h===this._getHelpCommand().name()){e.push(h,...t.slice(p));break}else if(this.
_defaultCommandName){i.push(h,...t.slice(p));break}}if(this._passThroughOptions){n.push(h,...t.slice(p));break}n.push(h)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){let t={},
e=this.options.length;for(let i=0;i<e;i++){let n=this.options[i].attributeName();t[n]=n===this._versionOptionName?this._version:this[n]}return t}return this._optionValues}optsWithGlobals(){return this.
_getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let i=e||{},n=i.exitCode||1,r=i.code||"commander.error";this._exit(n,r,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in d.env){let e=t.attributeName();
(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,d.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){let t=new zt(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&
e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(n=>!e(n)).forEach(n=>{this.setOptionValueWithSource(n,i.implied[n],"implied")})})}missingArgument(t){
let e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){let e=`error: option '${t.flags}' argument missing`;this.error(e,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(t){let e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){
let i=s=>{let a=s.attributeName(),l=this.getOptionValue(a),p=this.options.find(u=>u.negate&&a===u.attributeName()),h=this.options.find(u=>!u.negate&&a===u.attributeName());return p&&(p.presetArg===void 0&&
l===!1||p.presetArg!==void 0&&l===p.presetArg)?p:h||s},n=s=>{let a=i(s),l=a.attributeName();return this.getOptionValueSource(l)==="env"?`environment variable '${a.envVar}'`:`option '${a.flags}'`},r=`e\
rror: ${n(t)} cannot be used with ${n(e)}`;this.error(r,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){
let n=[],r=this;do{let s=r.createHelp().visibleOptions(r).filter(a=>a.long).map(a=>a.long);n=n.concat(s),r=r.parent}while(r&&!r._enablePositionalOptions);e=ft(t,n)}let i=`error: unknown option '${t}'${e}`;
this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;let e=this.registeredArguments.length,i=e===1?"":"s",r=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${e} argument${i} but got ${t.length}.`;this.error(r,{code:"commander.excessArguments"})}unknownCommand(){let t=this.args[0],e="";if(this._showSuggestionAfterError){
let n=[];this.createHelp().visibleCommands(this).forEach(r=>{n.push(r.name()),r.alias()&&n.push(r.alias())}),e=ft(t,n)}let i=`error: unknown command '${t}'${e}`;this.error(i,{code:"commander.unknownCo\
mmand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";let n=this.createOption(e,i);return this._versionOptionName=n.attributeName(),
this._registerOption(n),this.on("option:"+n.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.
length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");let i=this.parent?._findCommand(t);if(i){let n=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot ad\
d alias '${t}' to command '${this.name()}' as already have command '${n}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;let e=this.registeredArguments.map(i=>Xt(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){
this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){
return this._name=w.basename(t,w.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){let e=this.createHelp(),i=this._getOutputContext(
t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});let n=e.formatHelp(this,e);return i.hasColors?n:this._outputConfiguration.stripColor(n)}_getOutputContext(t){t=t||
{};let e=!!t.error,i,n,r;return e?(i=a=>this._outputConfiguration.writeErr(a),n=this._outputConfiguration.getErrHasColors(),r=this._outputConfiguration.getErrHelpWidth()):(i=a=>this._outputConfiguration.
writeOut(a),n=this._outputConfiguration.getOutHasColors(),r=this._outputConfiguration.getOutHelpWidth()),{error:e,write:a=>(n||(a=this._outputConfiguration.stripColor(a)),i(a)),hasColors:n,helpWidth:r}}outputHelp(t){
let e;typeof t=="function"&&(e=t,t=void 0);let i=this._getOutputContext(t),n={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(s=>s.emit("beforeAllHelp",n)),this.
emit("beforeHelp",n);let r=this.helpInformation({error:i.error});if(e&&(r=e(r),typeof r!="string"&&!Buffer.isBuffer(r)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(
r),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",n),this._getCommandAndAncestors().forEach(s=>s.emit("afterAllHelp",n))}helpOption(t,e){return typeof t=="boo\
lean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??
"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(d.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp\
)")}addHelpText(t,e){let i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);let n=`${t}Help`;return this.on(n,r=>{let s;typeof e=="function"?s=e({error:r.error,command:r.command}):s=e,s&&r.write(`${s}
`)}),this}_outputHelpIfRequested(t){let e=this._getHelpOption();e&&t.find(n=>e.is(n))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function gt(o){return o.map(t=>{if(!t.
startsWith("--inspect"))return t;let e,i="127.0.0.1",n="9229",r;return(r=t.match(/^(--inspect(-brk)?)$/))!==null?e=r[1]:(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=r[1],/^\d+$/.test(r[3])?
n=r[3]:i=r[3]):(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=r[1],i=r[3],n=r[4]),e&&n!=="0"?`${e}=${i}:${parseInt(n)+1}`:t})}function z(){if(d.env.NO_COLOR||d.env.FORCE_COLOR==="0"||
d.env.FORCE_COLOR==="false")return!1;if(d.env.FORCE_COLOR||d.env.CLICOLOR_FORCE!==void 0)return!0}tt.Command=Z;tt.useColor=z});var yt=x(g=>{var{Argument:Ot}=P(),{Command:et}=_t(),{CommanderError:te,InvalidArgumentError:Ct}=H(),{Help:ee}=U(),{Option:wt}=K();g.program=new et;g.createCommand=o=>new et(o);g.createOption=(o,t)=>new wt(
o,t);g.createArgument=(o,t)=>new Ot(o,t);g.Command=et;g.Option=wt;g.Argument=Ot;g.Help=ee;g.CommanderError=te;g.InvalidArgumentError=Ct;g.InvalidOptionArgumentError=Ct});var bt=Nt(yt(),1),{program:Oe,createCommand:Ce,createArgument:we,createOption:ye,CommanderError:it,InvalidArgumentError:At,InvalidOptionArgumentError:be,Command:xt,Argument:Ae,Option:_,Help:xe}=bt.default;import{join as ie}from"node:path";var m=()=>import("./index.js"),f=o=>console.error(o);function nt(o){if(!/^-?\d+$/.test(o))throw new At("Give a whole number.");return Number(o)}var y=()=>new _("--jobs <n>","worker proc\
esses (default: one a core)").argParser(nt),rt=()=>new _("--decode <mode>","how files become pixels").choices(at),I=o=>V(o)?ie(o,"results.json"):o;function Et(o){o.command("history").description("print the trend across model versions, after recording a run if one is given").argument("[dir]","the history's folder",ot).option("--record <results>",
"add this results.json, or the one in this folder").option("--commit <sha>","the commit to record it under (default: HEAD)").option("--run <id>","the CI run, so that running a job again adds no second\
 entry").option("--json","print the entries as JSON").action(async(t,e)=>{let{readHistory:i,readResults:n,recordRun:r,renderTrend:s}=await m();if(e.record!==void 0){let{openGit:l}=await import("./chunk-5WIBEPAM.js"),
p=e.commit??await(await l(".")).ask(["rev-parse","--verify","HEAD"]);await r(t,await n(I(e.record)),{commit:p,run:e.run})}let a=await i(t);process.stdout.write(e.json?`${JSON.stringify(a,null,2)}
`:s(a))})}function vt(o){return o.option("--hasher <name>","a built-in hasher, or one of the spec's (default: pdq, or the spec's only one)").option("--spec <file>","the spec that defines the hasher").addOption(
rt()).addOption(y())}function $t(o){vt(o.command("hash")).description("print each file's hash and path").argument("<file...>","images").option("--quality","print PDQ's quality, from 0 to 100, between \
the two").action(async(t,e)=>{let{hashImages:i}=await import("./chunk-QVKUML3H.js"),n=await i(t,{...e,log:f,inProcess:!0}),r=s=>e.quality?`${W(s)}  ${ne(s)}`:W(s);process.stdout.write(n.map((s,a)=>`${r(
s)}  ${v(t[a])}
`).join(""))}),vt(o.command("compare")).description("print the similarity of two images or hex hashes, or a matrix for more").argument("<a>","an image or a hex hash").argument("<b...>","the others").action(
async(t,e,i)=>{let n=[t,...e],{compare:r}=await import("./chunk-BXH7ZCH5.js"),s=await r(n,{...i,log:f,inProcess:!0});console.log(n.length===2?j(s[0][1]):re(n,s))}),o.command("transform").description(
"apply a transform or a chain to an image, to look at the result").argument("<yaml>","as in a spec, such as '{ rotate: { degrees: 10 } }'").argument("<in>","the image").argument("<out>","the file to w\
rite: .png, .webp, .tiff or .jpg").option("--seed <n>","the spec's seed (default: 0)",nt).addOption(rt()).action(async(t,e,i,n)=>{await(await m()).transformImage(t,e,i,{...n,log:f})})}function ne(o){if("\
quality"in o&&o.quality!==void 0)return o.quality;throw new E("Only PDQ has a quality. Drop --quality, or use a hasher of type pdq.")}function re(o,t){let e=String(o.length).length,i=(r,s)=>r.padStart(
e)+s.map(a=>a.padStart(9)).join(""),n=t.map((r,s)=>`${i(`${s+1}`,r.map(a=>j(a)))}  ${v(o[s])}`);return[i("",o.map((r,s)=>`${s+1}`)),...n].join(`
`)}import{existsSync as se}from"node:fs";function Ht(o){o.command("import").description("convert a hasher's own files into ones that a spec can name").command("neuralhash").description("convert Apple's NeuralHash to ONNX, and write a spec th\
at runs the study on it").argument("[dir]","the folder with Apple's files (default: the system's, on a Mac)").requiredOption("--out <dir>","the folder for the model, the seed and the spec").option("--\
fixtures <dir>","the images for the spec to run on (default: photos, in the output folder)").action(async(t,e)=>{let i=await(await m()).importNeuralHash({...e,from:t});console.log([`Converted ${C(i.network)}\
 to ${C(i.model)}.`,...oe(i)].join(`
`))})}function oe({input:o,output:t,neuralhash:e}){if(!e)return[`It is not NeuralHash: it turns [${o.join(", ")}] into [${t.join(", ")}]. No seed or spec was written.`,"To test it, use `type: onnx`, w\
ith the pixel range that its `transform_params` give.","If it is Apple's, it does not belong in a public repository."];let{spec:i,entry:n,fixtures:r,kept:s}=e,a=["The model and the seed are Apple's. T\
hey do not belong in a public repository.",...s.map(p=>`${C(p)} was there already, and was left as it is.`),...s.some(p=>p!==i)?["Make sure that git ignores the model and the seed."]:[]];if(s.includes(
i))return[...a,"Its `hashers` need this entry, and it needs `decode: stored`:",`  ${n}`];let l=se(r)?"Run the study with:":`Put some images in ${C(r)}, and run the study with:`;return[...a,l,`  hashpr\
oof run ${/^[\w./\\:-]+$/.test(i)?i:`"${i}"`}`]}function St(o){o.command("init").description("write a first spec, with limits measured on the images and models that are here, and a workflow").argument("[dir]","the folder for the spec, to which the \
other paths are relative",".").option("--fixtures <entry...>","folders or globs of images (default: the folder with the most)").option("--model <file...>","ONNX models (default: those that are found)").
option("--action <uses>","how the workflow names the Action, such as your-org/hashproof@v1").addOption(y()).action(async(t,e)=>{let{init:i}=await m(),n=process.stderr.isTTY?(await import("./chunk-5JBHPKOD.js")).
progressBar():void 0,{written:r,notes:s}=await i({...e,folder:t,log:f,onProgress:n?.update}).finally(()=>n?.stop()),a=`Next: hashproof run${r[0]===S?"":` ${C(r[0])}`}`;console.log([...r.map(l=>`Wrote ${l}`),
...s,a].join(`
`))})}function Tt(o){o.command("preset").description("list the presets, or print one as YAML to copy into a spec").argument("[name]","the preset to print").action(async t=>{let{presetNames:e,presetSummary:i,
presetText:n,unknownPreset:r}=await import("./chunk-EP56BDPQ.js");if(t===void 0){let a=e(),l=Math.max(...a.map(({length:p})=>p));for(let p of a)console.log(`${p.padEnd(l)}  ${i(p)}`);return}let s=n(
t);if(!s)throw new E(r(t));process.stdout.write(s)})}import{dirname as ae,join as he,resolve as Vt}from"node:path";var ue=["html","markdown","junit","terminal"];function kt(o){o.command("report").description("render a report again from stored results").argument("[results]","a results.json, or the folder that holds\
 one",T).addOption(new _("--format <format>","what to render").choices(ue).default("html")).option("--out <file>","where to write (default: report.html beside the results, or stdout for other formats)").
option("--spec <file>","the spec whose fixtures give the pictures (default: hashproof.yml)").option("--history <dir>","a history folder, for the trend").option("--no-pictures","leave the pictures out").
option("--no-cache","neither read nor write the cache").addOption(y()).action(async(t,{format:e,out:i,...n})=>{let{readResults:r,renderHtml:s,renderJUnit:a,renderMarkdown:l,renderTerminal:p}=await m(),
h=I(t),u=await r(h),c=i??(e==="html"?he(ae(h),"report.html"):void 0);if(c!==void 0&&Vt(c)===Vt(h))throw new E(`That would overwrite ${C(h)}. Give --out another file.`);if(c!==void 0&&V(c))throw new E(
`${C(c)} is a folder. Give --out a file's name.`);let b=c===void 0&&!!process.stdout.isTTY&&process.stdout.hasColors(),O=await{html:()=>s(u,{...n,log:Gt=>f(v(Gt))}),markdown:()=>l(u),junit:()=>a(u),terminal:()=>p(
u,b)}[e]();if(c===void 0)return void process.stdout.write(O);ut([[c,O]]),f(`Wrote ${c}`)})}import{join as le}from"node:path";var Pt=()=>new _("--out <dir>","the folder for the reports").default(T),Dt=()=>new _("--baseline <file>","compare with this results.json, or with a history folder's last passing run"),It=()=>new _("--\
accept <kinds>",`do not fail on these: ${ht.join(", ")}`).argParser((o,t=[])=>[...t,o]),Ft=()=>new _("--scores <file>","write every score, all pairs included, as CSV").conflicts("shard");function Wt(o){
o.command("run").description("run a spec, write the reports and print the verdict").argument("[spec]","the spec's file",S).addOption(Pt()).option("--against <ref-or-dir>","compare with this commit or \
folder: with its snapshot, or by running its hashers").addOption(Dt()).addOption(It()).addOption(Ft()).option("--shard <i/n>","measure one part of the images, for `merge` to judge").addOption(new _("-\
-update","write the spec's snapshot").conflicts("shard")).option("--no-setup","skip the spec's `setup` in today's tree").option("--private","keep file names and the hashes of single images out of all \
output").option("--no-private","show them, although the spec says `private: true`").option("--no-pictures","leave the pictures out of report.html").option("--no-cache","neither read nor write the cach\
e").addOption(y()).action(async(t,{shard:e,...i})=>{let{run:n,runShard:r,describeShard:s}=await m(),a=process.stderr.isTTY?(await import("./chunk-5JBHPKOD.js")).progressBar():void 0,l={...i,spec:t,
log:f,onProgress:a?.update},p=()=>a?.stop();e===void 0?await jt(await n(l).finally(p),i.out):console.log(s(await r({...l,shard:e}).finally(p)))}),o.command("merge").description("join the shards of a r\
un, judge them, write the reports and print the verdict").argument("<dir...>","folders that hold the shards, at any depth").addOption(Pt()).addOption(Dt()).addOption(It()).addOption(Ft()).option("--sp\
ec <file>","the spec whose fixtures give the pictures, and open private shards made without a key").option("--no-pictures","leave the pictures out of report.html").addOption(y()).action(async(t,e)=>{let{
merge:i}=await m();await jt(await i(t,{...e,log:f}),e.out)})}async function jt(o,t){let{renderTerminal:e}=await m();process.exitCode=o.status==="pass"?0:1,process.stdout.write(e(o,!!process.stdout.isTTY&&
process.stdout.hasColors())),f(v(`Report: ${le(t,"report.html")}`))}var A=new xt("hashproof").description("Regression tests for perceptual image hashes.").version(st.version).exitOverride().addHelpText("after",`
Exit status: 0 passed, 1 a check failed, 2 the run could not be done.`);Wt(A);St(A);kt(A);$t(A);Ht(A);Et(A);Tt(A);process.on("SIGXFSZ",()=>{});process.on("uncaughtException",o=>{o.code!=="EPIPE"&&(console.
error(F(o)),process.exit(2))});try{await A.parseAsync()}catch(o){o instanceof it||console.error(F(o)),process.exitCode=o instanceof it&&o.exitCode===0?0:2}
