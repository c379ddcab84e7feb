-- Whether a frame is in a list. A null list stands for every frame.
create macro pv_helper.in_frames(frame, frame_names) as coalesce(
    list_contains(frame_names::varchar[], frame), true
);
