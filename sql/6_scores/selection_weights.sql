create macro selection_weights() as [0,1,0.6,0.7,0.2,0.2,-2,1]::double[];
