create macro transparency_weights() as [5,1,1,1,1,1,1,1]::double[];
