function __lockstep_complete
    set --local words (commandline --tokenize --cut-at-cursor --current-process)
    set --local start (commandline --cut-at-cursor --current-token)
    for word in ($words[1] complete -- $words[2..] "$start" 2>/dev/null)
        if test $word = '*'
            __fish_complete_path "$start"
        else
            echo $word
        end
    end
end
complete --command PROGRAM --no-files --arguments '(__lockstep_complete)'
