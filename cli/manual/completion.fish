function __lockstep_complete
    set --local words (commandline --tokenize --cut-at-cursor --current-process)
    set --local start (commandline --cut-at-cursor --current-token)
    # Of --option=VALUE only the value is completed, but fish wants the whole word back.
    set --local option (string match --regex -- '^--[^=]*=' "$start")
    set --local value (string replace --regex -- '^--[^=]*=' '' "$start")
    for word in ($words[1] complete -- $words[2..] "$start" 2>/dev/null)
        if test $word = '*'
            __fish_complete_path "$value"
        else
            echo $word
        end
    end | string replace --regex -- '^' "$option"
end
complete --command PROGRAM --no-files --arguments '(__lockstep_complete)'
