#compdef PROGRAM
_lockstep() {
  local word
  local -a candidates=(${(f)"$(${~words[1]} complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  compset -P 1 '--*=' # Of --option=VALUE, only the value is completed.
  for word in $candidates; do
    if [[ $word == '*' ]]; then _files; else compadd -- $word; fi
  done
}
# From fpath this file is the function's body. Otherwise it is being sourced.
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _lockstep; else compdef _lockstep PROGRAM; fi
