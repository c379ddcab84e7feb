create macro in_frames(frame, frame_names) as coalesce(
    list_contains(frame_names::varchar[], frame), true
);

comment on function in_frames is
'Whether a frame is in a list. A null list stands for every frame.';
